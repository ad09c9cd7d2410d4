// How the fighting went, in one level or summed over several.
#pragma once

#include "sim/world.h"

typedef struct {
    float dealt[DEALT_COUNT], boss_dealt[DEALT_COUNT];
    int best_chain;
} FightTally;

FightTally fight_tally_of(const Progress *progress);
void fight_tally_add(FightTally *sum, FightTally more);
