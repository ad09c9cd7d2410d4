// Watches for a level that can no longer be won. When in doubt it lets play go on: a door counts as
// open if anything might still open it, and a level that never could be won is left alone.
#pragma once

#include "sim/world.h"

void softlock_create(World *world);
void softlock_free(World *world);

// Call after waves_survey. Runs the cautious test on the starting state. If it already finds no way
// to the goal, the level is half built or has a trick that the test cannot follow, and the test is
// switched off for this level.
void softlock_calibrate(World *world);

// Call every tick. At intervals it recalls stuck enemies and crates, and ends the level if its goal
// is sealed off.
void softlock_update(World *world);
