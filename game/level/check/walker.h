// An ideal run through a level. The ship goes wherever it fits, takes every key, presses every
// plate and destroys all that it can touch or shoot, and the triggers fire as they would. Timing
// and danger play no part, and a gate that has opened stays open.
#pragma once

#include "level/check/auditor.h"

typedef struct {
    bool present; // from the start, or its wave has come
    bool reached; // touched, entered or shot at
    bool opened;
    bool sheltered; // the goal needs it dead, and no shot gets to it
    bool settled;   // its effects have happened
    bool weighted;  // a plate that starts with something on it, or that thing
} Visit;

typedef struct {
    Visit *visits;  // by object
    bool *fired;    // by trigger
    bool *spawned;  // by name
    bool abandoned; // the level took too much work, so what was not reached may be in reach
    bool cut_short; // too many enemies were out of touch to try a shot at each
} Walk;

Walk walk_take(const Auditor *auditor, Difficulty difficulty);
void walk_free(Walk *walk);
