// Private to collision/: what the contact and sweep tables share.
#pragma once

#include "collision/contact.h"

// Below this a vector is too short to divide by.
#define TINY_LENGTH 1e-12f

static inline Vec2 vec2_abs(Vec2 v) {
    return vec2(fabsf(v.x), fabsf(v.y));
}

// The sign of `along`. When that is exactly zero `across` decides, so that swapping two shapes
// still negates their normal.
static inline float side_of(float along, float across) {
    return copysignf(1, along != 0 ? along : across);
}

// The way out of a box for the point at `offset` from its centre: along the axis of least overlap,
// x on a tie. The depth is negative when the point is outside.
static inline Contact box_exit(Vec2 offset, Vec2 half) {
    const Vec2 overlap = vec2_sub(half, vec2_abs(offset));
    // Which axis wins cannot be predicted, so it is looked up rather than branched on.
    static const Vec2 Y_OR_X[] = {{0, 1}, {1, 0}};
    const Vec2 axis = Y_OR_X[overlap.x <= overlap.y];
    const Vec2 normal = {axis.x * side_of(offset.x, offset.y),
                         axis.y * side_of(offset.y, offset.x)};
    return (Contact){normal, min_float(overlap.x, overlap.y)};
}

// The same for a circle.
static inline Contact circle_exit(Vec2 offset, float radius) {
    const float distance = vec2_length(offset);
    if (distance < TINY_LENGTH)
        return (Contact){{side_of(offset.x, offset.y), 0}, radius};
    return (Contact){{offset.x / distance, offset.y / distance}, radius - distance};
}
