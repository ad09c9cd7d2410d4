// Sound in memory, from a file or from the mixer, and measurements of it.
#pragma once

#include "base/memory.h"

typedef struct {
    LIST(float) sides[2]; // left and right; equal for a mono file
    int rate, length;
} Recording;

Recording recording_from_ogg(const char *path);
// Evenly spaced excerpts of the file, joined. The first starts where the file does, and the last
// ends with it. `total` gets the length of the whole.
Recording recording_from_excerpts(const char *path, int count, int frames_each, int *total);
Recording recording_from_raw(const char *path); // what SDL's disk driver writes
void recording_free(Recording *recording);

float recording_peak(const Recording *recording, int side);
float recording_mean(const Recording *recording, int side);
float recording_rms(const Recording *recording, int side, int first, int count);

// The amplitude of one frequency in a stretch of the left side.
float recording_tone(const Recording *recording, float hertz, int first, int count);
