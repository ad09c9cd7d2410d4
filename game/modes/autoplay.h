// Takes the bot through a run, level by level, making its choices between them:
//
//     Autoplay autoplay = {.run = run};
//     while (autoplay_next(&autoplay, &diagnostics)) play autoplay.world;
//     autoplay_free(&autoplay);
#pragma once

#include "modes/run.h"

enum { AUTOPLAY_TRIES = 5 }; // per level, in a mode that allows retries

typedef struct {
    Run *run;
    bool goes_on; // past the ending of a Descent
    RunStage stage;
    World *world;
    int tries; // at this level, including the current one
} Autoplay;

// The bot's answer to the question that the run is waiting for.
Choice autoplay_choice(const Run *run);
void autoplay_answer(Run *run); // all questions up to the next level

// Adds the last level's result to the run, and sets up the next level. Returns false when the run
// is over, when the bot has used its tries, and after errors.
bool autoplay_next(Autoplay *autoplay, Diagnostics *diagnostics);

// Does not free the run.
void autoplay_free(Autoplay *autoplay);
