// Lets the bot try a level, as `pushout check --play` does.
#pragma once

#include "bot/report/stop.h"

enum { TRIAL_SEEDS = 3 };

typedef struct {
    int tries;
    uint64_t seed; // of the try that the rest is about: the win, or else the one that tells most
    Progress progress;
    BotStop stop;
} BotTrial;

// The expert plays on up to TRIAL_SEEDS seeds, from the setup's own, until it wins. A try ends at
// `last_tick`, or once it has stalled.
BotTrial bot_try_level(const Level *level, const Setup *setup, int last_tick);
