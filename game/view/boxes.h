// Sums on boxes that only drawing needs.
#pragma once

#include "collision/shape.h"

// Inside out when they do not meet.
static inline Aabb aabb_shared(Aabb a, Aabb b) {
    return (Aabb){{max_float(a.min.x, b.min.x), max_float(a.min.y, b.min.y)},
                  {min_float(a.max.x, b.max.x), min_float(a.max.y, b.max.y)}};
}

static inline Aabb aabb_moved(Aabb box, Vec2 by) {
    return (Aabb){vec2_add(box.min, by), vec2_add(box.max, by)};
}
