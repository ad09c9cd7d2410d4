// Plays runs through a profile, as the play screen does, in a campaign of three short corridors.
#pragma once

#include "profile/profile.h"
#include "profile/rivals/run_verify.h"
#include "support/folder.h"

typedef struct {
    TestPath folder;
    Defs *defs;
    Pack *pack;
    Profile *profile;
    Run *run;
    bool invulnerable;
} RecordedRun;

RecordedRun recorded_start(const RunState *state);
void recorded_end(RecordedRun *game);

// Opens the profile again, and takes the run from its save.
void recorded_restart(RecordedRun *game);

// Flies to the right for at most that many ticks. A second is enough to reach a corridor's exit.
void recorded_fly(RecordedRun *game, int ticks);

// Starts the next level already decided, with scrap in hand. That makes the run unranked.
void recorded_decide(RecordedRun *game, Outcome outcome);

void recorded_choose(RecordedRun *game); // one choice, as the bot would
void recorded_choose_all(RecordedRun *game);

// `name` is within the replays' folder.
RunReplay *recorded_load(const RecordedRun *game, const char *name);

typedef struct {
    RunReport report;
    char error[400];
} Verdict;

// Writes the replay, reads that and verifies it.
Verdict recorded_verify(const RecordedRun *game, const RunReplay *replay);
