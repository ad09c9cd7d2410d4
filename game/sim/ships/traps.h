// What a ship's effects leave on the floor: mines, and patches of flames or frost. They act only on
// enemies.
#pragma once

#include "sim/world.h"

#define MINE_SENSOR_RADIUS 26.0f

enum { MINE_ARMING_TICKS = 12, MINE_LIFE_TICKS = 12 * TICKS_PER_SECOND };

// A ship that has TRAPS_PER_SHIP loses its oldest, of the same type if there is one.
void trap_lay(World *world, Trap trap);

// Call before the blast rules of this tick.
void traps_update(World *world);
