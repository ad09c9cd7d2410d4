// A recording of one level, and its file. A replay is self-contained: it holds the level, the
// definitions, the setup and the commands. Hashes prove that it plays as it did. Keyframes allow
// seeking, and keep it on course under other rules. docs/files.md has the format.
#pragma once

#include "sim/world.h"

#define REPLAY_SUFFIX ".replay"

enum {
    REPLAY_FORMAT = 1,
    REPLAY_MAX_TICKS = 4 * 60 * 60 * TICKS_PER_SECOND, // recording stops here
    REPLAY_MAX_BYTES = 96 << 20,
    REPLAY_MAX_KEYFRAMES = 1024,
    REPLAY_MAX_KEYFRAME_BYTES = 192 << 20, // all of them, unpacked
};

// The mode and run that a replay was part of. It may be left zero.
typedef struct {
    char mode[NAME_SIZE]; // one of MODE_NAMES
    int stage;            // from 0
    int64_t run_score;    // with the levels before it
    int run_ticks;
    int64_t time; // when it ended, as time() gives it
    bool assisted, unranked;
} ReplayLabel;

// All that a list shows. It comes first in the file.
typedef struct {
    ReplayLabel label;
    char title[128];
    int rules; // the RULES_VERSION that recorded it
    Difficulty difficulty;
    int player_count;
    int length; // ticks recorded, which may go on past the outcome
    Outcome outcome;
    int64_t score;
    int ticks;
} ReplaySummary;

typedef struct {
    int tick;
    size_t size; // once unpacked
    Text packed;
} Keyframe;

// Ticks count from the start of the recording: the state at tick 0 precedes the first commands.
typedef struct {
    ReplaySummary summary;
    Text level_text, defs_text;
    PackLabel pack; // that it was made in
    Setup setup;
    bool starts_at_keyframe;  // the first state is not what world_create makes
    LIST(Command) commands;   // tick by tick, one for each player
    LIST(uint16_t) checks;    // replay_check after each tick, to find the first that differs
    LIST(Hash) hashes;        // of the state at every HASH_INTERVAL ticks, from 0
    LIST(Keyframe) keyframes; // in order of time, the first at tick 0
} Replay;

enum { HASH_INTERVAL = TICKS_PER_SECOND };

// A 16-bit digest of positions, health and counts. It is far cheaper than world_hash, so it is
// taken every tick.
uint16_t replay_check(const World *world);

// NULL after errors. These check the file; playback_create checks what is in it.
Replay *replay_parse(const char *path, const char *bytes, size_t size, Diagnostics *diagnostics);
Replay *replay_load(const char *path, Diagnostics *diagnostics);
void replay_free(Replay *replay);

// Reads no more than the file's first few hundred bytes.
bool replay_load_summary(const char *path, ReplaySummary *summary, Diagnostics *diagnostics);
bool replay_parse_summary(const char *path, const char *bytes, size_t size, ReplaySummary *summary,
                          Diagnostics *diagnostics);

void replay_write(const Replay *replay, Text *out);
