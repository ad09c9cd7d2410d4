// Everything that players decide between two levels. The screens, the bot and a run's replay all
// go through run_choose, so a run follows from its first state, its choices and its commands.
#pragma once

#include "base/math/units.h"

// What a run is waiting for, in the order in which it asks.
typedef enum {
    QUESTION_NONE, // the next level can start, or the run is over
    QUESTION_UPGRADE,
    QUESTION_DEALS, // at a shop, a repair, a gamble or a vault
    QUESTION_WAY,
} Question;

// Replays store these numbers, so a new one goes last.
typedef enum {
    CHOOSE_UPGRADE, // `index` is a place in the offer
    CHOOSE_REROLL,
    CHOOSE_DEAL, // `index` is a place among the deals
    CHOOSE_LEAVE,
    CHOOSE_WAY,   // `index` is a lane
    CHOOSE_GO_ON, // past the ending of a run that was won
    CHOICE_TYPE_COUNT
} ChoiceType;

typedef struct {
    ChoiceType type;
    int player, index;
} Choice;

// Who flies. Unlike the rest of a run's state, it can change between levels without a choice.
typedef struct {
    int player_count;
    char ships[MAX_PLAYERS][NAME_SIZE];
} Crew;

// A choice as a replay keeps it. The names still say what was chosen when the offers have changed.
typedef struct {
    Choice choice;
    Crew crew;
    char what[NAME_SIZE]; // the upgrade, the type of deal or the stop, or ""
    char item[NAME_SIZE]; // of a deal, or ""
} ChoiceMade;
