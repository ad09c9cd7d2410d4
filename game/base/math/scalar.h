// Small helpers on single numbers. All give the same bits on every CPU.
#pragma once

#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}

static inline float min_float(float a, float b) {
    return a < b ? a : b;
}

static inline float max_float(float a, float b) {
    return a > b ? a : b;
}

// NaN gives `low`.
static inline float clamp_float(float value, float low, float high) {
    return min_float(max_float(value, low), high);
}

static inline float lerp_float(float from, float to, float t) {
    return from + (to - from) * t;
}

// Rounds down. Saturates at +-2^30 where a bare cast would be undefined.
static inline int floor_int(float value) {
    const float limit = 1073741824.0f;
    const float safe = clamp_float(value, -limit, limit);
    const int truncated = (int)safe;
    return truncated - ((float)truncated > safe);
}

static inline int round_int(float value) {
    return floor_int(value + 0.5f);
}
