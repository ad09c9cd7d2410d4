// A career is what a player has earned, met and done over all runs. It is part of the shipped
// game's save. docs/earning.md has its rules.
#pragma once

#include "modes/run.h"
#include "profile/career/counts.h"

// Each is one section of the save.
typedef enum {
    BOOK_FEATS,   // those earned, each with its date, or with 0 when older records earned it
    BOOK_UNSEEN,  // those of them that the feats screen has not shown yet
    BOOK_FIGURES, // the best that was reached of what feats measure: see figures.h
    BOOK_MARKS,   // the members of the sets that some figures count, such as "bosses.hoarder"
    BOOK_KEPT,    // what was open before there were locks, such as "ship.hook"
    BOOK_TOTALS,  // this and the rest: see statistics.h
    BOOK_ENEMIES,
    BOOK_WEAPONS,
    BOOK_UPGRADES,
    BOOK_COMBINATIONS,
    BOOK_COUNT
} Book;

// Zero is empty.
typedef struct {
    Counts books[BOOK_COUNT];
    char paints[MAX_PLAYERS][NAME_SIZE]; // each player's choice, or ""
    LIST(struct PastRun) runs;           // the oldest first: see past_runs.h
    int read_format;                     // of the file that it came from, or 0; it is not stored
} Career;

void career_free(Career *career);

// False when the section is none of a career's.
bool career_read(Career *career, const ConfigSection *section, Diagnostics *diagnostics);
void career_write(const Career *career, Text *out);
