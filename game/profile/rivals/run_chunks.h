// What the reader and the writer of a run's replay share. These chunks follow the summary.
#pragma once

#include "profile/rivals/run_replay.h"
#include "replay/chunks.h"

// In the order of the file, where choices and levels alternate as they were played.
typedef enum {
    RUN_CHUNK_TOTALS,
    RUN_CHUNK_FIRST_STATE,
    RUN_CHUNK_DEFS, // each set but that of the last level, which is number 0
    RUN_CHUNK_CHOICE,
    RUN_CHUNK_LEVEL, // that of the last level holds no replay, since the file is its replay
    RUN_CHUNK_COUNT
} RunChunk;

extern const char RUN_CHUNK_TAGS[RUN_CHUNK_COUNT][CHUNK_TAG_SIZE + 1];

// The text of a save that holds only this run.
void run_state_write(const RunState *state, Text *out);
