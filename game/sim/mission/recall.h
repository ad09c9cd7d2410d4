// A crate cannot be pulled, so one that is pushed into a corner would be lost to its plate.
#pragma once

#include "sim/world.h"

// While a plate waits to be held down, sends each cornered weight back to its spot. The probe must
// hold what the ship can reach.
void weights_recall(World *world);
