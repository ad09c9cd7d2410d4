// Where a ferry can go.
#pragma once

#include "base/math/angle.h"
#include "level/level.h"

// Along the axis that is nearest to its `facing`, so that its lane is a rect.
static inline Vec2 ferry_way(const LevelObject *ferry) {
    const Vec2 way = angle_vector(ferry->facing);
    return fabsf(way.x) >= fabsf(way.y) ? vec2(way.x < 0 ? -1 : 1, 0) : vec2(0, way.y < 0 ? -1 : 1);
}

// All that its deck covers on the way from one end to the other.
static inline Aabb ferry_lane(const LevelObject *ferry) {
    return shape_swept_bounds(&ferry->shape, vec2_scale(ferry_way(ferry), ferry->travel));
}
