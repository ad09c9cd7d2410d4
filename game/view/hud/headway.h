// How much of a level's fighting is behind the player, for the bar under the objective.
#pragma once

#include "sim/world.h"

// From 0 to 1, or below 0 for a level that has no such measure. It is the share of the time in a
// timed level, of the targets under `destroy`, and otherwise of the enemies that come in waves.
float headway_of(const World *world, bool waves_end);
