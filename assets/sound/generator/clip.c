#include "clip.h"

#include <math.h>

enum { LEVEL_WINDOW_FRAMES = SAMPLE_RATE / 10 };

size_t frames_in(double seconds) {
    return (size_t)llround(seconds * SAMPLE_RATE);
}

double gain_of_decibels(double decibels) {
    return pow(10, decibels / 20);
}

double ratio_of_semitones(double semitones) {
    return exp2(semitones / 12);
}

Clip clip_silence(size_t length, bool loops) {
    return (Clip){.frames = NEW_ARRAY(StereoFrame, length), .length = length, .loops = loops};
}

void clip_free(Clip *clip) {
    free(clip->frames);
    *clip = (Clip){0};
}

void clip_mix(Clip *clip, const Clip *source, double gain) {
    for (size_t i = 0; i < clip->length; i++) {
        clip->frames[i].left += source->frames[i].left * (float)gain;
        clip->frames[i].right += source->frames[i].right * (float)gain;
    }
}

void clip_scale(Clip *clip, double gain) {
    for (size_t i = 0; i < clip->length; i++)
        frame_scale(&clip->frames[i], (float)gain);
}

static double energy_of(StereoFrame frame) {
    return ((double)frame.left * frame.left + (double)frame.right * frame.right) / 2;
}

double clip_gain_to_level(const Clip *clip, double decibels) {
    double energy = 0;
    double most = 0;
    for (size_t i = 0; i < clip->length; i++) {
        energy += energy_of(clip->frames[i]);
        if (i >= LEVEL_WINDOW_FRAMES)
            energy -= energy_of(clip->frames[i - LEVEL_WINDOW_FRAMES]);
        most = fmax(most, energy);
    }
    return most > 0 ? gain_of_decibels(decibels) / sqrt(most / LEVEL_WINDOW_FRAMES) : 1;
}

void clip_set_level(Clip *clip, double decibels) {
    clip_scale(clip, clip_gain_to_level(clip, decibels));
}
