// One tick of every enemy: it looks for its target, fights, and moves.
#pragma once

#include "sim/world.h"

void enemies_update(World *world);
