#include "sim/crowd/gap.h"

Gap gap_between(const Shape *a, const Shape *b) {
    const Contact contact = shape_separation(a, b);
    return (Gap){contact.normal, -contact.depth};
}

static Gap gap_along(const Shape *a, const Shape *b, Vec2 normal) {
    const float apart = vec2_dot(vec2_sub(a->center, b->center), normal);
    return (Gap){normal, apart - shape_extent(a, normal) - shape_extent(b, normal)};
}

Gap gap_for_motion(const Shape *a, const Shape *b, Gap gap, Vec2 motion, float max_clip) {
    if (gap_crossed(gap, motion) <= GAP_SKIN || gap.width < -GAP_SKIN - max_clip)
        return gap;
    const Shape moved = shape_at(*a, vec2_add(a->center, motion));
    const Gap at_end = gap_along(a, b, shape_separation(&moved, b).normal);
    if (at_end.width >= -GAP_SKIN - max_clip &&
        gap_crossed(at_end, motion) < gap_crossed(gap, motion))
        gap = at_end;
    const Vec2 side = vec2_normalize(vec2_perp(motion));
    const bool on_that_side = vec2_dot(vec2_sub(a->center, b->center), side) > 0;
    const Gap alongside = gap_along(a, b, on_that_side ? side : vec2_negate(side));
    return !vec2_is_zero(side) && alongside.width >= -GAP_SKIN ? alongside : gap;
}
