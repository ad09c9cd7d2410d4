// Checks the replay of a run from its first state to its score. It plays the run again through
// run_choose, run_load_stage, run_setup and run_finish, and the file must agree at every step.
#pragma once

#include "profile/rivals/run_replay.h"

// Only what was checked before a failure is counted.
typedef struct {
    bool verified;
    bool derived;     // the levels, setups and offers were worked out again, and not just replayed
    bool exact;       // it was derived, and every tick was compared
    int rules;        // of the first level that has other rules than these, or else these
    int failed_stage; // from 0; -1 when it verified, or the fault is in no one level
    int first_difference; // the tick in that level, or NO_TICK
    int keyframes_met, keyframes_on_course;
    int levels, levels_won, slams, grazes, returns, secrets_found, secrets;
    Hash hash; // of the final state of every level
} RunReport;

// Whether every level was played under this program's rules, of the simulation and of runs.
bool run_replay_has_these_rules(const RunReplay *replay);

// `sources` has the run's pack. With NULL, and under other rules, each level is checked by itself
// and the scores are added up. A failure is an error that names the level and the cause.
RunReport run_verify(const RunReplay *replay, const LevelSources *sources, const char *path,
                     Diagnostics *diagnostics);
