// These functions hash a position into a pseudo-random number. The result is the same on every
// frame, so scenery can vary without storing anything.
#pragma once

#include <stdint.h>

// Returns a number from 0 up to, but not including, 1.
static inline float position_noise(int x, int y, int salt) {
    uint32_t mixed =
        (uint32_t)x * 0x9e3779b1u ^ (uint32_t)y * 0x85ebca77u ^ (uint32_t)salt * 0xc2b2ae3du;
    mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6du;
    mixed = (mixed ^ mixed >> 12) * 0x297a2d39u;
    return (float)((mixed ^ mixed >> 15) >> 8) / 16777216.0f;
}

static inline int position_choice(int x, int y, int salt, int count) {
    return (int)(position_noise(x, y, salt) * (float)count);
}
