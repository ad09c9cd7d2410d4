// Private to collision/: four numbers that are worked on at once. Each operation has an SSE2
// version and a portable twin that gives the same bits. -DPUSHOUT_NO_SIMD selects the twins.
#pragma once

#include "base/math/vec2.h"

enum { LANE_COUNT = 4, ALL_LANES = (1 << LANE_COUNT) - 1 };

// The answers to four tests, with that of lane 0 in the lowest bit.
typedef unsigned LaneSet;

#if defined(__SSE2__) && !defined(PUSHOUT_NO_SIMD)
#include "collision/lanes_sse2.h"
#else
#include "collision/lanes_portable.h"
#endif

static inline Lanes lanes_all(float value) {
    return lanes(value, value, value, value);
}

static inline Lanes lanes_twice(Vec2 v) {
    return lanes(v.x, v.y, v.x, v.y);
}

static inline int lane_count(LaneSet set) {
    static const uint8_t COUNTS[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return COUNTS[set];
}

// Appends `base + lane` for each lane of the set, and returns the list's new end. To need no
// branch, it writes four items however few of them count.
static inline int32_t *append_lanes(int32_t *restrict end, LaneSet set, int32_t base) {
    static const int32_t MEMBERS[][LANE_COUNT] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3},
    };
    for (int i = 0; i < LANE_COUNT; i++)
        end[i] = base + MEMBERS[set][i];
    return end + lane_count(set);
}
