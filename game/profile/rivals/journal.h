// Records a run as it is played. A won level can be played again and then be left for the first
// win, so the journal keeps every step, and a replay is the way through them to one state.
//
//     journal_follow(journal, run); run_finish(run, world); journal_add_level(journal, ...);
#pragma once

#include "profile/rivals/run_replay.h"
#include "replay/recorder.h"

typedef struct Journal Journal;

Journal *journal_create(void);
void journal_free(Journal *journal); // NULL is fine

// Whether it has the steps that led to this state, or to the one before the run's last choices.
bool journal_knows(const Journal *journal, const Run *run);

// Starts again from what was written earlier. It frees the replay.
void journal_restore(Journal *journal, RunReplay *replay);

// Adds the run's choices. If it does not know the run, it starts again from there.
void journal_follow(Journal *journal, const Run *run);

// Adds a level that was played from where the run was last followed, and has led to `after`.
void journal_add_level(Journal *journal, const RunState *after, const Recorder *recorder,
                       const ReplayLabel *label);

// Whether --record writes the whole run. That of a mode with one try at one level is the level's.
bool run_records_whole(const Run *run);

// The replay that ends at this state. False, with nothing written, when no level leads there.
bool journal_write(const Journal *journal, const RunState *state, Text *out);

// Writes that as recording_save does. It is no error when there is nothing to write.
bool journal_save(const Journal *journal, const RunState *state, const char *path,
                  Diagnostics *diagnostics);
