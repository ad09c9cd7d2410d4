// Follows a run as it is played, and enters in the career what its events and builds tell: tricks,
// the feats that they earn, and the statistics of each kind. It only reads the world.
#pragma once

#include "profile/career/feats.h"
#include "profile/career/statistics.h"
#include "profile/career/tricks.h"

typedef struct {
    Career *career;
    const Run *run;
    Loadout builds[MAX_PLAYERS]; // as they were last entered

    // The rest is for the attempt under way.
    bool earns;
    int date;
    Tricks tricks;
    int enemies[MAX_KINDS][TALLY_COUNT], weapons[MAX_KINDS][TALLY_COUNT];
    FeatList earned;
} Logbook;

// Both must outlive the logbook.
void logbook_open(Logbook *logbook, Career *career, const Run *run);

// Enters the upgrades and combinations that were gained since the last call.
void logbook_note_builds(Logbook *logbook);

// Call these three as an attempt begins, after each of its ticks, and before profile_finish_level.
void logbook_begin(Logbook *logbook, const RunStage *stage, const World *world, int date);
void logbook_tick(Logbook *logbook, const World *world);
void logbook_end(Logbook *logbook, const World *world);
