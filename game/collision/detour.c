// Ways around and out of walls: the nudge past a corner, and the escape of a body that is inside.
#include "collision/axis.h"
#include "collision/wall_search.h"

enum { MAX_PUSHES = 8, MAX_WALLS_PASSED = 32 };

static const Vec2 AXES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static Shape shifted(const Shape *shape, Vec2 offset) {
    return shape_at(*shape, vec2_add(shape->center, offset));
}

// How far along one of the AXES the body must go for its bounds to clear the wall's.
static float clearance(const Shape *body, const Shape *wall, Vec2 axis) {
    return vec2_dot(vec2_sub(wall->center, body->center), axis) +
           vec2_dot(vec2_add(wall->half, body->half), vec2_abs(axis));
}

// How far to step to the `side` so that the way `ahead` is free. Infinite when no step will do.
static float sidestep(const WallFilter *filter, const Shape *body, Vec2 ahead, Vec2 side,
                      float max_clip) {
    float step = 0;
    for (int i = 0; i < MAX_PUSHES && step <= max_clip; i++) {
        const Shape stepped = shifted(body, vec2_scale(side, step));
        const int wall = walls_sweep(filter, &stepped, ahead, NULL);
        if (wall != NO_WALL)
            step = clearance(body, wall_shape(filter, wall), side);
        else if (step > 0 && walls_sweep(filter, body, vec2_scale(side, step), NULL) == NO_WALL)
            return step;
        else
            break;
    }
    return INFINITY;
}

Vec2 walls_corner_nudge(const WallFilter *filter, const Shape *body, Vec2 motion, float max_clip) {
    Vec2 nudge = {0, 0};
    if (walls_sweep(filter, body, motion, NULL) == NO_WALL)
        return nudge;
    float shortest = INFINITY;
    for (int i = 0; i < COUNT_OF(AXES); i++) {
        const float sideways = vec2_dot(motion, AXES[i]);
        const Vec2 ahead = vec2_add_scaled(motion, AXES[i], -sideways);
        // A nudge helps the main direction of travel, and never fights the steering.
        const float forward = vec2_length(ahead);
        if (sideways > 2 * forward || sideways < -forward / 4)
            continue;
        const float step = sidestep(filter, body, ahead, AXES[i], max_clip);
        if (step < shortest) {
            shortest = step;
            nudge = vec2_scale(AXES[i], step);
        }
    }
    return nudge;
}

// Plain push-out. The deepest wall goes first: at a seam, that is the one whose face is real.
static bool push_out(const WallFilter *filter, const Shape *body, Vec2 *way) {
    *way = vec2(0, 0);
    for (int i = 0; i < MAX_PUSHES; i++) {
        const Shape pushed = shifted(body, *way);
        const WallContact deepest = walls_deepest(filter, &pushed);
        if (deepest.wall == NO_WALL)
            return true;
        *way = vec2_add_scaled(*way, deepest.contact.normal, deepest.contact.depth);
    }
    return false;
}

// Straight on, past wall after wall, for where push-out only bounces between them.
static bool march_out(const WallFilter *filter, const Shape *body, Vec2 axis, Vec2 *way) {
    *way = vec2(0, 0);
    for (int i = 0; i < MAX_WALLS_PASSED; i++) {
        const Shape marched = shifted(body, *way);
        const int wall = walls_deepest(filter, &marched).wall;
        if (wall == NO_WALL)
            return true;
        *way = vec2_scale(axis, clearance(body, wall_shape(filter, wall), axis));
    }
    return false;
}

static bool enters(const Shape *point, Vec2 motion, const Shape *wall, Hit *hit) {
    return shape_sweep(point, motion, wall, hit) && !hit->inside &&
           vec2_dot(motion, hit->normal) < 0;
}

Vec2 walls_escape(const WallFilter *filter, const Shape *body) {
    Vec2 ways[1 + COUNT_OF(AXES)];
    int count = push_out(filter, body, &ways[0]);
    for (int i = 0; i < COUNT_OF(AXES); i++)
        count += march_out(filter, body, AXES[i], &ways[count]);

    // A way that takes the centre into another wall is a last resort, for a body that is buried.
    const Shape center = shape_rect(body->center, vec2(0, 0));
    const bool buried = walls_overlap(filter, &center);
    const float last_resort = 1e6f;
    Vec2 best = {0, 0};
    float lowest_cost = buried ? INFINITY : last_resort;
    for (int i = 0; i < count; i++) {
        const bool crosses = walls_first(filter, &center, ways[i], enters, NULL) != NO_WALL;
        const float cost = vec2_length(ways[i]) + (crosses ? last_resort : 0);
        if (cost < lowest_cost) {
            lowest_cost = cost;
            best = ways[i];
        }
    }
    return best;
}
