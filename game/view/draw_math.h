// This header has the maths that only drawing needs.
#pragma once

#include "base/math/angle.h"
#include "collision/shape.h"

#define PI_FLOAT 3.14159265358979f // C11 has no M_PI

// When the boxes do not overlap, the result's min exceeds its max.
static inline Aabb aabb_intersection(Aabb a, Aabb b) {
    return (Aabb){{max_float(a.min.x, b.min.x), max_float(a.min.y, b.min.y)},
                  {min_float(a.max.x, b.max.x), min_float(a.max.y, b.max.y)}};
}

static inline Aabb aabb_moved(Aabb box, Vec2 by) {
    return (Aabb){vec2_add(box.min, by), vec2_add(box.max, by)};
}

// A sine wave from -1 to 1.
static inline float oscillate(float seconds, float cycles_per_second) {
    return angle_vector(360 * fmodf(seconds * cycles_per_second, 1)).y;
}
