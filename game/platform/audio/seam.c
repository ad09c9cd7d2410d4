#include "platform/audio/seam.h"

#include <math.h>

enum { MEND_FRAMES = 256 };

void seam_mend(Seam *seam, float *samples, int count, int stride, bool came_round) {
    if (count == 0)
        return;
    const float step = seam->last + seam->slope - samples[0];
    if (came_round && fabsf(step) <= SEAM_LARGEST_STEP)
        for (int i = 0; i < count && i < MEND_FRAMES; i++)
            samples[i * stride] += step * (1 - (float)i / MEND_FRAMES);
    const float before = count > 1 ? samples[(count - 2) * stride] : seam->last;
    seam->last = samples[(count - 1) * stride];
    seam->slope = seam->last - before;
}
