// The level's [triggers]: watching their conditions and running their actions.
#pragma once

#include "sim/world.h"

// After the group rules, which note who is in which area.
void triggers_update(World *world);

// True when it may yet run its actions.
bool trigger_is_live(const World *world, int trigger);
