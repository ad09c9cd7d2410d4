// Enters in the career how a level ended: totals, the figures of a win, and a run that is over.
#pragma once

#include "profile/career/career.h"

// Feats are earned in the game's own levels, with its own definitions, and without the inspector's
// time controls. Assists make no difference.
bool level_earns_feats(const Run *run, const RunStage *stage, const World *world);

// Call after run_finish.
void career_finish_level(Career *career, const Run *run, const RunStage *stage, const World *world,
                         int date);

// The kind of the first boss that the level places, or NO_KIND.
int level_boss_kind(const Level *level);
