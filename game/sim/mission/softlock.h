// Watches for a level that can no longer be won. When in doubt it lets play go on: a door counts as
// open if anything might still open it, and a level that never could be won is left alone.
#pragma once

#include "sim/world.h"

void softlock_create(World *world);
void softlock_free(World *world);

// After waves_survey: notes whether the cautious test finds the goal from the start. Where it does
// not, the level is half built or has a trick that the test cannot follow, so it is not used.
void softlock_calibrate(World *world);

// Now and then: ends the level if its goal is sealed off, and recalls stray enemies and crates.
void softlock_update(World *world);
