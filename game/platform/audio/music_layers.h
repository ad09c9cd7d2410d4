// A piece of music is one file, and may have more beside it that play along: its layers. The sound
// generator writes them by these names too.
#pragma once

typedef enum {
    MUSIC_BASE,
    MUSIC_FIGHT,
    MUSIC_PHASE_2, // of a boss
    MUSIC_PHASE_3,
    MUSIC_PHASE_4,
    MUSIC_CHAIN,
    MUSIC_LAYER_COUNT
} MusicLayer;

// The layer "fight" of tide.ogg is tide.fight.ogg. The base has no name in its file's.
static const char *const MUSIC_LAYER_NAMES[MUSIC_LAYER_COUNT] = {"base",   "fight",  "phase2",
                                                                 "phase3", "phase4", "chain"};

// How loud each layer should be, from 0 to 1. The base always plays in full.
typedef struct {
    float gains[MUSIC_LAYER_COUNT];
} MusicMix;

// The file of each layer, or NULL. Without a base there is no piece.
typedef struct {
    const char *paths[MUSIC_LAYER_COUNT];
} MusicFiles;
