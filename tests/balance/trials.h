// A trial is one run of the bot. The trials of the balance table are played on every core.
#pragma once

#include "bot/bot.h"
#include "bot/report/fight_tally.h"
#include "bot/report/stop.h"

typedef enum {
    ROW_EXPERT,
    ROW_SHOOTER,
    ROW_NOVICE,
    ROW_HITS, // the novice on normal
    ROW_HARD,
    ROW_RECKLESS,
    ROW_FOUR,
    ROW_SHIPS,    // the expert with each ship but the one that ROW_EXPERT flies
    ROW_CAMPAIGN, // the only one whose levels are not played by themselves
    ROW_COUNT
} BalanceRow;

typedef struct {
    const char *name;
    Skill skill;
    Difficulty difficulty;
    int players;
    int most_seeds; // for a row that is dear or matters less; otherwise 0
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
    unsigned descent_rows; // a bit for each DescentRow
    bool whole_campaign;
    bool all_losses; // are to be listed, and not only the surprising ones
    int ship;        // a kind
    int seeds;
    int workers;
} TrialPlan;

int trials_seeds(const TrialPlan *plan, BalanceRow row);

enum { MOST_IN_VIEW = 127 };

// How many enemies were in the 32 x 18 tiles around the first ship, not counting hulks or practice.
typedef struct {
    int ticks[MOST_IN_VIEW + 1]; // with each number of them; the last has the higher ones too
    int peak;
} Crowding;

typedef struct {
    BalanceRow row;
    int level_index, seed, ship;
    Outcome outcome;
    Loss loss;
    int ticks, damage, score;
    FightTally fight;
    Crowding crowding;
    int lull;                     // the most ticks for which no enemy was hurt
    int deaths, last_zone_damage; // of a campaign
    int plated_left;              // enemies that no shot could hurt, at the end
    char why[STOP_SENTENCE_SIZE]; // it was not won
} BotTrial;

// Flies the world with the skill of the trial's row, and adds the result to the trial.
void trial_play_world(World *world, BotTrial *trial);

typedef LIST(BotTrial) BotTrials;

// In a fixed order, however many workers there are. False when one of them failed.
bool trials_play(const TrialPlan *plan, BotTrials *trials);
