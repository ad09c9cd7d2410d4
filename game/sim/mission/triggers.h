// The level's [triggers]: watching their conditions and running their actions.
#pragma once

#include "sim/world.h"

// Works out which waves can ever come, and counts those with enemies.
void triggers_survey(World *world);

// After the group rules, which note who is in which area.
void triggers_update(World *world);

// True when it may yet run its actions.
bool trigger_is_live(const World *world, int trigger);
