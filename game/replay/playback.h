// Plays a replay. Whenever the world turns out to differ from the recording, as it will under other
// rules, the next keyframe puts it right.
#pragma once

#include "replay/replay.h"

enum { NO_TICK = -1 };

// Read only.
typedef struct {
    const Replay *replay;
    Defs *defs;
    Level *level;
    World *world; // the same one throughout
    int tick;
    int first_difference; // the earliest tick that was seen to differ, or NO_TICK
    bool adrift;          // the world differs now
    int resyncs;          // how often a keyframe has put it right
} Playback;

// Compiles the level and definitions, and validates every keyframe. NULL after errors, which name
// `path`. The replay must outlive it.
Playback *playback_create(const Replay *replay, const char *path, Diagnostics *diagnostics);
void playback_free(Playback *playback);

// Plays one tick. False at the end.
bool playback_step(Playback *playback);

// Goes toward `tick`, from the nearest keyframe, simulating at most `budget` ticks. True once it is
// there; until then call it again.
bool playback_seek(Playback *playback, int tick, int budget);

// Simulates a new playback to its end with no help from keyframes. Returns the first tick whose
// state differs from the recording, or NO_TICK.
int playback_verify(Playback *playback);
