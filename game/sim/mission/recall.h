// Moves stuck entities back to where the level placed them. That applies to an enemy that no ship
// can reach, and to a crate in a corner, since crates cannot be pulled.
#pragma once

#include "sim/world.h"

void recall_strays(World *world);
