// The walker simulates a perfect run through a level. The ship goes wherever it fits, takes every
// key, presses every plate and destroys everything that it can touch or shoot, and the triggers
// fire as they would in play. Timing and danger are ignored, and a gate that has opened stays open.
#pragma once

#include "level/check/checker.h"

typedef struct {
    bool present; // it is there from the start, or its wave has spawned
    bool reached; // touched, entered or shot at
    bool opened;
    bool unshootable; // the goal needs it destroyed, and no shot can reach it
    bool applied;     // the effects of reaching it have been applied
    bool weighted;    // a plate that starts with something on it, or that thing
} Visit;

typedef struct {
    Visit *visits;  // by object
    bool *fired;    // by trigger
    bool *spawned;  // by name
    bool abandoned; // the work budget ran out, so unreached objects may be reachable
    bool cut_short; // there were too many unreachable enemies to try a shot at each
} Walk;

Walk walk_level(const Checker *checker, Difficulty difficulty);
void walk_free(Walk *walk);
