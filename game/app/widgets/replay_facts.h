// What the list and the card of a replay say about it. Only the start of the file is read.
#pragma once

#include "app/app.h"
#include "profile/rivals/run_replay.h"

typedef struct {
    bool readable, is_run;
    ReplaySummary summary; // of a run, with its totals in place of its last level's
    RunTotals totals;
} ReplayFacts;

ReplayFacts replay_facts_read(const char *path);

const char *replay_facts_title(const App *app, const ReplayFacts *facts);
const char *replay_facts_outcome(const App *app, const ReplayFacts *facts);
Color replay_facts_color(const ReplayFacts *facts);
Phrase replay_facts_time(const ReplayFacts *facts); // when it was played, or ""

// Adds the mode, the difficulty and any marks.
void replay_facts_describe(const App *app, const ReplayFacts *facts, Text *line);
