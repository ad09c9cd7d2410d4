// The mix bus sums all sound in floating point, so that nothing clips before its final limiter.
#pragma once

#include <stdint.h>

enum {
    AUDIO_RATE = 48000,
    AUDIO_BUFFER_FRAMES = 512, // 11 ms
    LIMITER_BLOCK_FRAMES = 64, // how far the limiter looks ahead
};

#define LIMITER_CEILING 0.89f // -1 dB, which leaves room for a resampler after us

typedef struct {
    float left, right;
} Stereo;

// A zeroed bus is silent and ready to use.
typedef struct {
    Stereo frames[AUDIO_BUFFER_FRAMES];
    Stereo delayed[LIMITER_BLOCK_FRAMES];
    float reduction; // 0 while the limiter is idle
} Bus;

// Writes `frames` as interleaved samples, one limiter block late, and silences them. The gain falls
// smoothly before each peak arrives, so no sample passes the ceiling and no wave is flattened.
void bus_drain(Bus *bus, float volume, int16_t samples[2 * AUDIO_BUFFER_FRAMES]);
