// The level's [triggers]: watching their conditions and running their actions.
#pragma once

#include "sim/world.h"

// Call after the contact rules, which record which ships are in which areas.
void triggers_update(World *world);

// True when it may yet run its actions.
bool trigger_is_live(const World *world, int trigger);

// Those of its conditions that were met on the last tick, with any `not` applied.
ConditionSet trigger_conditions_met(const World *world, int index);
