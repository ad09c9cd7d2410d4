// Where a marker for something off screen goes.
#pragma once

#include "collision/shape.h"

// The point at which the line from the middle of `box` to `target` leaves the box. A target inside
// it is returned as it is.
Vec2 screen_edge_point(Aabb box, Vec2 target);
