// The traits that Descent shares with Daily. Their rules are in modes/descent/.
#pragma once

#include "modes/descent/descent.h"

// The shared members of a ModeDef's initialiser.
#define DESCENT_RULES                                                                              \
    .list_levels = descent_list_bosses, .has_route = true, .hides_map = true, .endless = true,     \
    .one_life = true, .carries_damage = true, .no_quick_retry = true, .resume = RESUME_ONE_RUN,    \
    .measure = MEASURE_DEPTH, .stage_text = "play.depth", .stage_in_hud = true
