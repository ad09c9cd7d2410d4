// Records a level as it is played. Memory is bounded: as a run grows long its keyframes are thinned
// out, and nothing is recorded past REPLAY_MAX_TICKS. A large keyframe is packed over many ticks,
// so that play does not stall.
#pragma once

#include "replay/replay.h"

typedef struct Recorder Recorder;

// Starts from the world as it is, so a ship may have been moved. It copies both texts: those that
// the world's level and definitions were read from.
Recorder *recorder_create(const World *world, const Text *level_text, const Text *defs_text);
void recorder_free(Recorder *recorder); // NULL is fine

// Call after each world_step, with its commands. When the world was rewound, what was recorded
// from there on is dropped.
void recorder_add(Recorder *recorder, const World *world, const Command *commands);

const Setup *recorder_setup(const Recorder *recorder); // of the world that it records

// The file's bytes, for what has been recorded so far. `label` may be NULL.
void recorder_write(const Recorder *recorder, const ReplayLabel *label, Text *out);

// The same with a quarter of the keyframes, for one level of many in a file.
void recorder_write_thinned(const Recorder *recorder, const ReplayLabel *label, Text *out);

// These refuse to replace a file that is not a replay.
bool recording_save(const Text *file, const char *path, Diagnostics *diagnostics);
bool recorder_save(const Recorder *recorder, const ReplayLabel *label, const char *path,
                   Diagnostics *diagnostics);
