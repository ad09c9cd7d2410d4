// What a slam kill gives the ship that made it, so that the way out of trouble is forward.
#pragma once

#include "sim/world.h"

void feed_dash(World *world, int player);

// The dash, and some hull, ammunition and pulse. An enemy that is lighter than a ship gives less.
void feed_slam_kill(World *world, int player, const Enemy *enemy);
