// The rows that time the group-against-group pass beside Chipmunk and the double loop.
#pragma once

#include "bench/finders.h"

// One finder with a crowd of its own.
typedef struct {
    Crowd *crowd;
    FoundPairs found_pairs;
    ChipmunkFinder *chipmunk; // NULL for ours
    GridFinder ours;
} Runner;

// Tries cell sizes, table sizes and one hash or two, and keeps the fastest.
Runner runner_with_tuned_chipmunk(CrowdLayout layout, int bullets, ChipmunkTuning *tuning);
void runner_free(Runner *runner);

// CPU time for a tick, moving included.
double runner_time(Runner *runner, int ticks);

void pair_rows_print_heading(void);

// One row for each size. False when a finder's pairs differ from the double loop's.
bool pair_rows_run(CrowdLayout layout, bool json);
