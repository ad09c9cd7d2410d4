// This module places a marker on the screen's edge, for something that is off screen.
#pragma once

#include "collision/shape.h"

// The point at which the line from the middle of `box` to `target` leaves the box. A target inside
// it is returned as it is.
Vec2 screen_edge_point(Aabb box, Vec2 target);

// The point at which the line from `inside` to `outside` leaves the box.
Vec2 screen_edge_crossing(Aabb box, Vec2 inside, Vec2 outside);
