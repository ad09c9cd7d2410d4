// Takes the bot through a run, level by level, choosing its upgrades:
//
//     Autoplay autoplay = {.run = run};
//     while (autoplay_next(&autoplay, &diagnostics)) play autoplay.world;
//     autoplay_free(&autoplay);
#pragma once

#include "modes/run.h"

enum { AUTOPLAY_TRIES = 5 }; // per level, in a mode that allows retries

typedef struct {
    Run *run;
    RunStage stage;
    World *world;
    int tries; // at this level, including the current one
} Autoplay;

// Adds the last level's result to the run, and sets up the next level. Returns false when the run
// is over, when the bot has used its tries, and after errors.
bool autoplay_next(Autoplay *autoplay, Diagnostics *diagnostics);

// Does not free the run.
void autoplay_free(Autoplay *autoplay);
