// A patch is a sound described as layers, each one oscillator with its envelope and filters.
// Effects and musical instruments are both patches. docs/sound.md explains every setting.
#pragma once

#include "recipe.h"

enum { MAX_LAYERS = 16, MAX_UNISON = 7 };

typedef enum {
    WAVE_SINE,
    WAVE_TRIANGLE,
    WAVE_SAW,
    WAVE_SQUARE,
    WAVE_METAL, // the inharmonic partials of a struck plate
    WAVE_NOISE,
    WAVE_CRACKLE, // random clicks, `freq` of them a second
    WAVE_COUNT
} Wave;

// Times are in seconds and frequencies in hertz. A filter whose cut-off is 0 is left out.
typedef struct {
    Wave wave;
    double gain;
    double pan;

    Sweep pitch;
    bool follows_note; // `pitch` is then a ratio to the note played
    double glide;
    double vibrato_semitones;
    double tremolo;
    double rate; // of vibrato and tremolo
    int unison;
    double detune_semitones;
    double fm_ratio;
    Sweep fm_index;

    Sweep lowpass;
    Sweep highpass;
    Sweep bandpass;
    double resonance;
    double sweep; // how long the filters and the FM index take
    double drive;

    double at;
    double attack;
    double decay;
    double sustain;
    double hold; // an instrument's note holds for its own length instead
    double release;

    int repeat;
    double every;
    double step_semitones;
    double fade; // each repeat's gain, as a share of the one before
} PatchLayer;

typedef struct {
    char name[NAME_SIZE];
    PatchLayer layers[MAX_LAYERS];
    int layer_count;
} Patch;

// Adds the recipe's line to the patch if it starts with a wave's name; returns whether it did.
// `patch` is NULL when none has been started, and a layer is then an error.
bool patch_read_layer(Patch *patch, Recipe *recipe);
