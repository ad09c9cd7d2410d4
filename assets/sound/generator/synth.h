// Plays a patch into a clip. The same note and seed always give the same samples.
#pragma once

#include "clip.h"
#include "patch.h"

#include <stdint.h>

typedef struct {
    size_t start;     // frame
    double seconds;   // how long sustaining layers are held; 0 leaves that to their `hold`
    double hertz;     // what a layer's `ratio` multiplies
    double transpose; // a ratio applied to every pitch and cut-off
    double gain;
    double pan;
    uint32_t seed;
} Note;

void synth_play(Clip *clip, const Patch *patch, const Note *note);

// How long the patch sounds when its layers keep their own `hold`.
double synth_seconds(const Patch *patch);
