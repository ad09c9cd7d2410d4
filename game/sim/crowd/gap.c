#include "sim/crowd/gap.h"

// One shape is grown until they must meet. A circle keeps its outline as it grows and a rect does
// not, so it is the circle if there is one.
Contact shapes_approach(const Shape *a, const Shape *b) {
    const float margin = fabsf(a->center.x - b->center.x) + fabsf(a->center.y - b->center.y);
    Shape shapes[] = {*a, *b};
    Shape *grown = &shapes[a->type != SHAPE_CIRCLE];
    grown->half = vec2_add(grown->half, vec2(margin, margin));
    Contact contact = {{1, 0}, 0};
    shape_collide(&shapes[0], &shapes[1], &contact);
    contact.depth -= margin;
    return contact;
}

Gap gap_between(const Shape *a, const Shape *b) {
    const Contact contact = shapes_approach(a, b);
    return (Gap){contact.normal, -contact.depth};
}

static float extent_along(const Shape *shape, Vec2 normal) {
    return shape->type == SHAPE_CIRCLE
               ? shape->half.x
               : fabsf(normal.x) * shape->half.x + fabsf(normal.y) * shape->half.y;
}

static Gap gap_along(const Shape *a, const Shape *b, Vec2 normal) {
    const float apart = vec2_dot(vec2_sub(a->center, b->center), normal);
    return (Gap){normal, apart - extent_along(a, normal) - extent_along(b, normal)};
}

Gap gap_for_motion(const Shape *a, const Shape *b, Gap gap, Vec2 motion, float max_clip) {
    if (gap_crossed(gap, motion) <= GAP_SKIN || gap.width < -GAP_SKIN - max_clip)
        return gap;
    const Shape moved = shape_at(*a, vec2_add(a->center, motion));
    const Gap at_end = gap_along(a, b, shapes_approach(&moved, b).normal);
    if (at_end.width >= -GAP_SKIN - max_clip &&
        gap_crossed(at_end, motion) < gap_crossed(gap, motion))
        gap = at_end;
    const Vec2 side = vec2_normalize(vec2_perp(motion));
    const bool on_that_side = vec2_dot(vec2_sub(a->center, b->center), side) > 0;
    const Gap alongside = gap_along(a, b, on_that_side ? side : vec2_negate(side));
    return !vec2_is_zero(side) && alongside.width >= -GAP_SKIN ? alongside : gap;
}
