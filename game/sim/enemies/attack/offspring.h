// The steps that add enemies and obstacles to the world.
#pragma once

#include "sim/enemies/attack/fight.h"

// Calls helpers on the side away from the target, until the enemy has `count` of that kind.
void offspring_summon(const Fight *fight, const Step *step);

// Hatches `count` children all around the enemy, unless it has `max` already.
void offspring_breed(const Fight *fight, const Step *step);

// Leaves an obstacle behind the enemy, or with a `speed` slides it toward the target.
void offspring_lay(const Fight *fight, const Step *step);

// Counts one birth against the tick's limits. False once one of them is reached.
bool offspring_spend(const Fight *fight);
