// Vorbis rounds the two ends of a file differently, which leaves a small step where a loop comes
// round. This spreads the step over a few milliseconds, so that it does not click.
#pragma once

#include <stdbool.h>

#define SEAM_LARGEST_STEP 0.04f // a larger one is taken to be part of the sound

// One channel's memory of how the last block ended. A zeroed one is ready to use.
typedef struct {
    float last, slope;
} Seam;

// Takes each block of one channel, whose samples lie `stride` apart. `came_round` says that the
// block starts the loop again.
void seam_mend(Seam *seam, float *samples, int count, int stride, bool came_round);
