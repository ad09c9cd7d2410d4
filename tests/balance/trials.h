// The runs that the balance table is made of, played on every core.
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
} Row;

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
} Course;

typedef struct {
    const Defs *defs;
    LIST(Course) courses;
    bool rows[ROW_COUNT];
    int seeds;
    int workers;
} Programme;

typedef struct {
    Row row;
    int course, seed;
    Outcome outcome;
    Loss loss;
    int ticks, damage, slams;
    int lull;                     // the most ticks for which no enemy was hurt
    int deaths, last_zone_damage; // of a campaign
} Trial;

typedef LIST(Trial) Trials;

// In a fixed order, however many workers there are. False when one of them failed.
bool trials_play(const Programme *programme, Trials *trials);
