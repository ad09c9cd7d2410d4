// The recording of a whole run: its first state, and then each choice and each level in turn. The
// file is the replay of the last level with more chunks in it, so whatever reads the replay of a
// level reads that level from it. docs/files.md has the format.
#pragma once

#include "modes/run.h"
#include "replay/replay.h"

enum {
    RUN_REPLAY_FORMAT = 1,
    RUN_REPLAY_MAX_STEPS = 20000,
    RUN_REPLAY_MAX_BYTES = 64 << 20, // of its levels and definitions
    RUN_REPLAY_MAX_STATE = 256 << 10,
    NO_RUN_STEP = -1,
};

// What the file says that the run came to. Lists read only this, and run_verify checks it.
typedef struct {
    char mode[NAME_SIZE];
    uint64_t id;
    Difficulty difficulty;
    int most_players, terms, date;
    Outcome outcome; // lost when its last level was, unless the run had been won
    int64_t score;
    int ticks, kills, damage_taken, deaths;
    int stage;
    bool from_start; // the recording begins where a new run does
    bool assisted, unranked, changed_defs, known_seed;
} RunTotals;

// Whether nothing has been played or chosen yet.
bool run_is_new(const RunState *state);
RunTotals run_totals(const RunState *first, const RunState *now, Outcome last_level);

// For the replay of the level of `stage`, which has led to `after`.
ReplayLabel run_level_label(int stage, const RunState *after, int64_t time);

// One try at a level.
typedef struct {
    ReplaySummary summary; // its label has the stage, and the run's totals after it
    int run_rules;         // the RUN_RULES_VERSION that led to it
    int lane, purse;       // the purse is that before it
    int defs;              // an index into RunReplay.defs
    Text file;             // its replay, without the definitions' chunk
} PlayedLevel;

typedef struct {
    bool is_level;
    Crew crew;
    ChoiceMade choice; // unless `is_level`
    PlayedLevel level;
} RunStep;

typedef LIST(Text) DefsChunks;

// The replay of a single level reads as one step, with `is_run` false and no first state or totals.
typedef struct {
    bool is_run;
    RunTotals totals;
    RunState first;
    LIST(RunStep) steps; // at least one is a level
    DefsChunks defs;     // each different set, once
} RunReplay;

// NULL after errors. A level's own chunks are checked when run_replay_level reads it.
RunReplay *run_replay_parse(const char *path, const char *bytes, size_t size,
                            Diagnostics *diagnostics);
RunReplay *run_replay_load(const char *path, Diagnostics *diagnostics);
void run_replay_free(RunReplay *replay);

// Reads only the start of the file. False when it is not a run's, or is damaged there.
bool run_replay_load_totals(const char *path, RunTotals *totals);

void run_replay_write(const RunReplay *replay, Text *out);

// Makes a level of a whole replay file. It adds the file's definitions to `defs`, unless they are
// there. False when the file is damaged.
bool played_level_take(PlayedLevel *level, const Text *file, DefsChunks *defs);

// The level of that step as a replay file of its own, and as read from that. NULL after errors.
void run_replay_level_file(const RunReplay *replay, int step, Text *out);
Replay *run_replay_level(const RunReplay *replay, int step, const char *path,
                         Diagnostics *diagnostics);

// The step of the nearest level after `step`, or before it for a `direction` of -1, or NO_RUN_STEP.
int run_replay_next_level(const RunReplay *replay, int step, int direction);
int run_replay_last_level(const RunReplay *replay);

// The step of the last try at that stage, or NO_RUN_STEP.
int run_replay_find_stage(const RunReplay *replay, int stage);

// The run's score before the level of that step.
int64_t run_replay_score_before(const RunReplay *replay, int step);
