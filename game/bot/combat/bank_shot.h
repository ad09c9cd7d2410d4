// Finds shots that reach their target by way of one mirror.
#pragma once

#include "bot/navigation/nav_grid.h"

// Sets `image` to where the target appears in the mirror, which is the point to aim at. False when
// no mirror gives a clear way of at most this length.
bool bank_shot_find(const NavGrid *grid, Vec2 from, Vec2 to, float range, Vec2 *image);
