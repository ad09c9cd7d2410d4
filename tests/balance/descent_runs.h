// Whole Descents, flown by the bot.
#pragma once

#include "balance/trials.h"
#include "modes/descent/state.h"

typedef enum {
    DESCENT_EXPERT,
    DESCENT_TERMS,
    DESCENT_NOVICE,
    DESCENT_DAILY,
    DESCENT_ROW_COUNT
} DescentRow;

extern const char *const DESCENT_ROW_NAMES[DESCENT_ROW_COUNT];

typedef struct {
    int ticks, damage, scrap;
    int purse, hull, dents; // at its start
} DepthResult;

typedef struct {
    DescentRow row;
    int number; // from 1: the seed, or the day of January 2031

    bool won;
    bool stalled; // its last level was neither won nor lost
    int depth;    // the last that was flown, also past the ending
    DepthResult depths[DESCENT_LENGTH];
    int visits[STOP_COUNT];
    int earned, spent;
    bool upgrades[MAX_UPGRADES]; // that the ship had at the ending, or when it fell before that
    char rule[NAME_SIZE];
    char level[NAME_SIZE], why[STOP_SENTENCE_SIZE]; // of its last level
} DescentTrial;

// A job for workers_run, whose context is a TrialPlan. Only DESCENT_EXPERT goes on past the ending.
void descent_trial_play(void *item, const void *context);
