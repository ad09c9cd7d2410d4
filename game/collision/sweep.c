// A moving shape meets another when its centre, as a ray, meets the other grown by it. Rays start
// at an `offset` from the centre of what they are cast against.
#include "collision/sweep.h"

#include "collision/axis.h"

static bool report_start(Contact exit, Hit *hit) {
    *hit = (Hit){.t = 0, .normal = exit.normal, .inside = exit.depth > 0};
    return true;
}

static bool ray_circle(Vec2 offset, Vec2 motion, float radius, Hit *hit) {
    const Contact start = circle_exit(offset, radius);
    if (start.depth >= 0)
        return report_start(start, hit);

    // The textbook discriminant subtracts two huge numbers on a long ray. This form does not.
    const float approach = -vec2_dot(offset, motion);
    const float speed_squared = vec2_length_squared(motion);
    const float miss = vec2_cross(offset, motion);
    const float discriminant = radius * radius * speed_squared - miss * miss;
    if (approach <= 0 || discriminant < 0)
        return false;

    const float t = (approach - sqrtf(discriminant)) / speed_squared;
    if (!(t <= 1))
        return false;
    const Vec2 normal = circle_exit(vec2_add_scaled(offset, motion, t), radius).normal;
    *hit = (Hit){.t = max_float(t, 0), .normal = normal};
    return true;
}

// The times between which a ray is within a box on one axis.
typedef struct {
    float enter, leave;
} Slab;

static Slab slab_crossing(float offset, float motion, float half) {
    // Dividing would give 0 / 0 for a ray that runs along an edge.
    if (motion == 0)
        return fabsf(offset) <= half ? (Slab){-INFINITY, INFINITY} : (Slab){INFINITY, -INFINITY};
    const float far_face = copysignf(half, motion);
    return (Slab){(-far_face - offset) / motion, (far_face - offset) / motion};
}

static bool ray_box(Vec2 offset, Vec2 motion, Vec2 half, Hit *hit) {
    if (fabsf(offset.x) <= half.x && fabsf(offset.y) <= half.y)
        return report_start(box_exit(offset, half), hit);

    const Slab x = slab_crossing(offset.x, motion.x, half.x);
    const Slab y = slab_crossing(offset.y, motion.y, half.y);
    const float enter = max_float(x.enter, y.enter);
    if (!(enter >= 0 && enter <= 1 && enter <= min_float(x.leave, y.leave)))
        return false;
    const Vec2 normal =
        x.enter >= y.enter ? vec2(-copysignf(1, motion.x), 0) : vec2(0, -copysignf(1, motion.y));
    *hit = (Hit){.t = enter, .normal = normal};
    return true;
}

static bool sweep_circle_circle(const Shape *a, Vec2 motion, const Shape *b, Hit *hit) {
    return ray_circle(vec2_sub(a->center, b->center), motion, a->half.x + b->half.x, hit);
}

static bool sweep_rect_rect(const Shape *a, Vec2 motion, const Shape *b, Hit *hit) {
    return ray_box(vec2_sub(a->center, b->center), motion, vec2_add(a->half, b->half), hit);
}

// As for two rects, unless that lands on a corner: then the round corner alone decides.
static bool sweep_circle_rect(const Shape *a, Vec2 motion, const Shape *b, Hit *hit) {
    Hit square;
    if (!sweep_rect_rect(a, motion, b, &square))
        return false;
    const Vec2 offset = vec2_sub(a->center, b->center);
    const Vec2 landing = vec2_add_scaled(offset, motion, square.t);
    if (fabsf(landing.x) <= b->half.x || fabsf(landing.y) <= b->half.y) {
        *hit = square;
        return true;
    }
    const Vec2 corner = {copysignf(b->half.x, landing.x), copysignf(b->half.y, landing.y)};
    return ray_circle(vec2_sub(offset, corner), motion, a->half.x, hit);
}

static bool sweep_rect_circle(const Shape *a, Vec2 motion, const Shape *b, Hit *hit) {
    if (!sweep_circle_rect(b, vec2_negate(motion), a, hit))
        return false;
    hit->normal = vec2_negate(hit->normal);
    return true;
}

typedef bool SweepFunction(const Shape *a, Vec2 motion, const Shape *b, Hit *hit);

static SweepFunction *const SWEEP[SHAPE_TYPE_COUNT][SHAPE_TYPE_COUNT] = {
    [SHAPE_CIRCLE] = {[SHAPE_CIRCLE] = sweep_circle_circle, [SHAPE_RECT] = sweep_circle_rect},
    [SHAPE_RECT] = {[SHAPE_CIRCLE] = sweep_rect_circle, [SHAPE_RECT] = sweep_rect_rect},
};

bool shape_sweep(const Shape *a, Vec2 motion, const Shape *b, Hit *hit) {
    return SWEEP[a->type][b->type](a, motion, b, hit);
}

// A ray is the sweep of a point. A point is as much a circle as a rect, so it takes the type of
// its target, and with that the table's simplest entry.
bool shape_raycast(Vec2 from, Vec2 to, const Shape *shape, Hit *hit) {
    const Shape point = {.type = shape->type, .center = from};
    return shape_sweep(&point, vec2_sub(to, from), shape, hit);
}
