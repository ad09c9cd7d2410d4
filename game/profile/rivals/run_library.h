// The replays of whole runs that a profile keeps: one for each run under way, the last that ended,
// and the best of each score table.
#pragma once

#include "profile/profile.h"
#include "profile/rivals/rival.h"

// Brings the profile's journal up to the run. A resumed run gets back what was recorded of it.
void run_library_follow(Profile *profile, const Run *run);

// Stores the replay of a run that is between levels, so that it outlasts the program.
void run_library_keep_under_way(Profile *profile, const Run *run, Diagnostics *diagnostics);

// Stores that of a run that has ended, and if `is_best` also as the best of its table.
void run_library_keep_ended(Profile *profile, const Run *run, bool is_best,
                            Diagnostics *diagnostics);

// The replay of a table's row, which the caller frees. NULL when it is no longer kept.
char *run_library_find(const Profile *profile, const ModeScore *score);

// The rival is kept beside the run under way, so that a race can be suspended. If that fails, the
// resumed run only lacks its rival.
void run_library_keep_rival(Profile *profile, const Run *run, const Rival *rival);
Rival *run_library_load_rival(const Profile *profile, const Run *run); // NULL when there is none
