// Takes the bot through a run, level by level, choosing its upgrades:
//
//     Autoplay autoplay = {.run = run};
//     while (autoplay_next(&autoplay, &diagnostics)) play autoplay.world;
//     autoplay_free(&autoplay);
#pragma once

#include "modes/run.h"

enum { AUTOPLAY_TRIES = 5 }; // at one level, in a mode that allows retries

typedef struct {
    Run *run;
    RunStage stage;
    World *world;
    int tries; // at this level, with the one in hand
} Autoplay;

// Takes in the level that was played, and sets up the next. False when the run is over, when the
// bot has used its tries, and after errors.
bool autoplay_next(Autoplay *autoplay, Diagnostics *diagnostics);

// Leaves the run to the caller.
void autoplay_free(Autoplay *autoplay);
