// A trial is one run of the bot. The trials of the balance table are played on every core.
#pragma once

#include "bot/bot.h"

typedef enum {
    ROW_EXPERT,
    ROW_HARD,
    ROW_NOVICE,
    ROW_RECKLESS,
    ROW_FOUR,
    ROW_CAMPAIGN, // the only one whose levels are not played by themselves
    ROW_COUNT
} BalanceRow;

typedef struct {
    const char *name;
    Skill skill;
    Difficulty difficulty;
    int players;
} RowSetup;

extern const RowSetup ROW_SETUPS[ROW_COUNT];

typedef struct {
    char name[NAME_SIZE];
    Level *level;
    int zone; // from 1; 0 outside the campaign
} TrialLevel;

typedef struct {
    const Defs *defs;
    LIST(TrialLevel) levels;
    bool rows[ROW_COUNT];
    int seeds;
    int workers;
} TrialPlan;

typedef struct {
    BalanceRow row;
    int level_index, seed;
    Outcome outcome;
    Loss loss;
    int ticks, damage, slams;
    int lull;                     // the most ticks for which no enemy was hurt
    int deaths, last_zone_damage; // of a campaign
} BotTrial;

typedef LIST(BotTrial) BotTrials;

// In a fixed order, however many workers there are. False when one of them failed.
bool trials_play(const TrialPlan *plan, BotTrials *trials);
