// Lightning from a ship's effects. It leaps to the nearest enemy that it has not yet struck, and on
// from there. Its damage is a blast's, so plating stops it.
#pragma once

#include "sim/world.h"

// Strikes with the arcs among this tick's blasts.
void arcs_strike(World *world);
