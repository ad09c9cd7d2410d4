#include "platform/audio/bus.h"

#include <math.h>
#include <string.h>

#include "base/math/scalar.h"

#define RELEASE_PER_BLOCK 0.008f // recovers in about 170 ms

static float reduction_needed(const Stereo *block) {
    float peak = LIMITER_CEILING;
    for (int i = 0; i < LIMITER_BLOCK_FRAMES; i++)
        peak = max_float(peak, max_float(fabsf(block[i].left), fabsf(block[i].right)));
    return 1 - LIMITER_CEILING / peak;
}

// The reduction at both ends of the ramp is enough for the delayed block, so all between is too.
static void drain_block(Bus *bus, const Stereo *next, float volume, int16_t *samples) {
    const float needed = max_float(reduction_needed(bus->delayed), reduction_needed(next));
    const float target = max_float(needed, bus->reduction * (1 - RELEASE_PER_BLOCK));
    for (int i = 0; i < LIMITER_BLOCK_FRAMES; i++) {
        const float reduction = lerp_float(bus->reduction, target, (float)i / LIMITER_BLOCK_FRAMES);
        const float scale = (1 - reduction) * volume * INT16_MAX;
        *samples++ = (int16_t)round_int(bus->delayed[i].left * scale);
        *samples++ = (int16_t)round_int(bus->delayed[i].right * scale);
    }
    bus->reduction = target;
    memcpy(bus->delayed, next, sizeof bus->delayed);
}

void bus_drain(Bus *bus, float volume, int16_t samples[2 * AUDIO_BUFFER_FRAMES]) {
    for (int first = 0; first < AUDIO_BUFFER_FRAMES; first += LIMITER_BLOCK_FRAMES)
        drain_block(bus, &bus->frames[first], volume, &samples[2 * first]);
    memset(bus->frames, 0, sizeof bus->frames);
}
