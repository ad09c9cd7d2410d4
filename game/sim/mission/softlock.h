// Watches for a level that can no longer be won. It errs toward hope: a door counts as open if
// anything might still open it, and a level that never could be won is left to be played.
#pragma once

#include "sim/world.h"

// Notes which objects a ship could get to from the start.
void reach_survey(World *world);

// After triggers_survey: notes whether a wary look sees a way to the goal from the start. Where it
// does not, the level is half built or has a trick that the look cannot follow, so it is not used.
void reach_calibrate(World *world);

// Now and then: ends the level if its goal is sealed off, and brings back strayed enemies and
// cornered crates.
void reach_update(World *world);
