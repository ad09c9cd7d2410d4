// Plays a replay. When the world differs from the recording, the next keyframe resynchronises it.
// A replay made under other rules is resynchronised at every keyframe.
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
    bool desynced;        // the world differs now
    int resyncs;          // how often a keyframe was applied for that reason

    // The keyframes that play has come to, and those at which every ship was within a tile of its
    // recorded place before any resynchronising.
    int keyframes_met, keyframes_on_course;
    Progress last_recorded; // from the last keyframe that was applied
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

// How a replay was checked, and what it ended with.
typedef struct {
    bool exact;           // made under this RULES_VERSION, so every tick was compared
    int first_difference; // when `exact`: as from playback_verify. Otherwise NO_TICK
    float on_course;      // unless `exact`: keyframes_on_course as a share of keyframes_met
    Progress result;      // at the end; for other rules, as it was recorded
} ReplayReport;

// Plays a new playback to its end: by playback_verify if it was made under this RULES_VERSION, and
// otherwise by its keyframes.
ReplayReport playback_check(Playback *playback);
