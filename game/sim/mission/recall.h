// Returns what has got stuck to where the level placed it: an enemy that no ship can get to, and a
// crate in a corner, which could not be pushed to its plate since crates cannot be pulled.
#pragma once

#include "sim/world.h"

void recall_strays(World *world);
