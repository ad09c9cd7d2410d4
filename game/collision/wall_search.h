// Private to collision/: the two searches that everything in walls.h is made of.
#pragma once

#include <stddef.h>

#include "collision/walls.h"

// Floats near the far edge of a map are 1/1024 apart, so faces that are meant to line up can
// differ by that. A path that cuts into a wall by less than this only grazes it.
#define WALL_SKIN 0.003f

// A moving wall may press this far into a body, which is more than the rounding of a push.
#define MOVING_WALL_SKIN 0.005f

// A body that has grazed its way between two walls can be two skins into one of them.
#define WALL_TOLERANCE 0.008f

enum { NO_WALL = -1 };

const Shape *wall_shape(const WallFilter *filter, int index);

// A quick test, which is false only when the shape can meet no wall on its way.
bool walls_near(const Walls *walls, const Shape *shape, Vec2 motion);

// The wall that the shape is deepest in, beyond the tolerance, or NO_WALL.
WallContact walls_deepest(const WallFilter *filter, const Shape *shape);

// Has the form of shape_sweep, and decides what counts as meeting a wall.
typedef bool WallTest(const Shape *shape, Vec2 motion, const Shape *wall, Hit *hit);

// The earliest wall on the way that passes the test, the lowest index on a tie, or NO_WALL.
int walls_first(const WallFilter *filter, const Shape *shape, Vec2 motion, WallTest *test,
                Hit *hit);

// The shortest free way out for a body that is inside a wall. Zero when it is boxed in.
Vec2 walls_escape(const WallFilter *filter, const Shape *body);
