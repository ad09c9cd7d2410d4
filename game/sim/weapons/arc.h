// Lightning from a ship's effects. It leaps to an enemy that it has not yet struck, and on
// from there. Its damage is a blast's, unless it carries a slam on: then it cracks plating, and
// its kills pay as the slam's would have.
#pragma once

#include "sim/world.h"

// Strikes with the arcs among this tick's blasts.
void arcs_strike(World *world);
