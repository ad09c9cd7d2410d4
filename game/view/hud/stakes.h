// What the triggers that win or lose a level are waiting for, so that the HUD can show it.
#pragma once

#include "sim/world.h"

typedef struct {
    int ticks_left; // until a trigger that is under way ends the level, or -1
    bool clock_loses;
    int count, count_needed; // of a counter that wins it; the second is 0 without one
} Stakes;

Stakes stakes_of(const World *world);

// False when no trigger wins or loses the level, so that there is no need to ask.
bool stakes_exist(const Level *level);
