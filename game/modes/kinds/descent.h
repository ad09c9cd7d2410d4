// The rules that Descent shares with Daily: generated levels without end, with one of the
// campaign's bosses at the end of each zone.
#pragma once

#include "modes/level_lists.h"

enum { LEVELS_PER_ZONE = 5 };

const char *descent_pick_level(const PathList *bosses, int stage);
void descent_adjust_setup(Setup *setup, int stage);

// The shared members of a ModeDef's initialiser.
#define DESCENT_RULES                                                                              \
    .list_levels = boss_paths, .pick_level = descent_pick_level,                                   \
    .adjust_setup = descent_adjust_setup, .endless = true, .one_life = true,                       \
    .carries_damage = true, .no_quick_retry = true, .resume = RESUME_ONE_RUN,                      \
    .measure = MEASURE_DEPTH, .stage_text = "play.depth", .stage_in_hud = true,                    \
    .ending_text = "ending.rush"
