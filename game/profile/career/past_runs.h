// The latest runs that were finished with the shipped data, for the codex.
#pragma once

#include "profile/career/career.h"

enum { MAX_PAST_RUNS = 30, PAST_PATH_SIZE = 256 };

// Names are kept as words, since a later release may know modes and kinds that this one does not.
typedef struct PastRun {
    uint64_t id, seed;    // as in RunState
    char mode[NAME_SIZE]; // one of MODE_NAMES
    Difficulty difficulty;
    int date; // UTC, as in 20310425
    int player_count;
    Loadout loadouts[MAX_PLAYERS]; // at its end; each names its ship

    bool won, assisted;
    bool unranked; // by the inspector, or by changed definitions
    int64_t score;
    int ticks, kills, best_chain;
    int reached; // levels won or the wave, by the mode's ProgressMeasure

    int terms;
    char rule[NAME_SIZE]; // of the day, or ""
    char
        path[PAST_PATH_SIZE]; // the STOP_NAMES of the levels flown up to the ending, between spaces

    // How its last level ended: "won", "left", or the last word of a loss's or a harm's text keys
    // in defeat.lang, such as "core" or "bullet". The kind that dealt the blow is one of the next
    // two.
    char end[NAME_SIZE];
    char enemy[NAME_SIZE], obstacle[NAME_SIZE]; // or ""
} PastRun;

// For a run that is over. One that went on after it was won replaces its own entry, and is counted
// once in the totals.
void past_runs_add(Career *career, const Run *run, const World *world, int date);

// False when the section is not that of a past run or of one of its ships.
bool past_runs_read(Career *career, const ConfigSection *section, Diagnostics *diagnostics);
void past_runs_write(const Career *career, Text *out);
