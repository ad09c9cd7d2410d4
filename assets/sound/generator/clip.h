// A clip is stereo sound in memory. This header also converts decibels and semitones to ratios.
#pragma once

#include <stdbool.h>

#include "base/memory.h"

#define TAU 6.283185307179586

enum { SAMPLE_RATE = 48000 };

typedef struct {
    float left;
    float right;
} StereoFrame;

typedef struct {
    StereoFrame *frames;
    size_t length;
    // Sound that runs past the end of a loop goes on at its start, so that it has no seam.
    bool loops;
} Clip;

static inline void frame_scale(StereoFrame *frame, float gain) {
    frame->left *= gain;
    frame->right *= gain;
}

size_t frames_in(double seconds);
double gain_of_decibels(double decibels);
double ratio_of_semitones(double semitones);

Clip clip_silence(size_t length, bool loops);
void clip_free(Clip *clip);

// Adds `source` to a clip of the same length.
void clip_mix(Clip *clip, const Clip *source, double gain);
void clip_scale(Clip *clip, double gain);

// The gain that gives the clip's loudest tenth of a second this RMS, in decibels of full scale. It
// is 1 for a silent clip. The second function applies it.
double clip_gain_to_level(const Clip *clip, double decibels);
void clip_set_level(Clip *clip, double decibels);
