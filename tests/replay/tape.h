// A world under random controls, and its recording.
#pragma once

#include "replay/playback.h"
#include "replay/recorder.h"

typedef struct {
    Text level_text;
    Defs *defs;
    Level *level;
    World *world;
    Recorder *recorder;
    Rng rng;
    Command commands[MAX_PLAYERS];
} Tape;

Tape tape_start(int players);
Tape tape_start_on(const char *level_path, int players);
void tape_play(Tape *tape, int ticks);
void tape_free(Tape *tape);

// The recording so far, written to a file's bytes and parsed again.
Replay *tape_replay(const Tape *tape);

Playback *tape_playback(const Replay *replay);
