// Seeded random numbers (SplitMix64). Draw once per statement: gcc and clang evaluate a call's
// arguments in opposite orders.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

static inline Rng rng_seeded(uint64_t seed) {
    return (Rng){seed};
}

static inline uint32_t rng_next(Rng *rng) {
    uint64_t mixed = rng->state += 0x9e3779b97f4a7c15u;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9u;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebu;
    return (uint32_t)((mixed ^ (mixed >> 31)) >> 32);
}

// From `low` to `high`, both included.
static inline int rng_int(Rng *rng, int low, int high) {
    return low + (int)(((uint64_t)rng_next(rng) * (uint64_t)(high - low + 1)) >> 32);
}

static inline float rng_float(Rng *rng, float low, float high) {
    return low + (high - low) * ((float)(rng_next(rng) >> 8) / 16777216.0f);
}

static inline bool rng_chance(Rng *rng, float probability) {
    return rng_float(rng, 0, 1) < probability;
}
