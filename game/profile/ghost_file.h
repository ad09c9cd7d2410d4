// Keeps the ghost of the best run of each level, difficulty and crew, in a JSON file of its own.
#pragma once

#include "profile/ghost.h"
#include "profile/profile.h"

// Raise GHOST_OLDEST_RULES to RULES_VERSION when a change makes old scores or paths unfair to race.
enum { GHOST_FORMAT = 1, GHOST_OLDEST_RULES = 5 };

// The ghost for this world. It is empty when there is none, when the mode has none, and when the
// level or its scoring has changed since. A damaged file is an error.
Ghost ghost_load_best(const Profile *profile, const Run *run, const RunStage *stage,
                      const World *world, Diagnostics *diagnostics);

// Whether a ghost's file from elsewhere should take the place of the one at `path`: there is none
// that can be read, or it is a worse run of the same layout.
bool ghost_beats_file(const Text *bytes, const char *path);

// Call when the level has ended. It stores `flown` if that run counts, and beats the stored one.
void ghost_keep_if_best(const Profile *profile, const Run *run, const RunStage *stage,
                        const World *world, const Ghost *flown, Diagnostics *diagnostics);
