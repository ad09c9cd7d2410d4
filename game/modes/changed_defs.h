// Keeps what was done with changed definitions out of the shipped game's records. A pack has
// records of its own, so nothing counts as changed in one.
#pragma once

#include "modes/run.h"

// Whether a player has a changed ship or upgrade that the level's hash does not account for.
bool run_has_changed_loadout(const Run *run, const World *world);

// Whether this level makes the run's score unfit for the mode's table.
bool run_meets_changed_defs(const Run *run, const World *world);
