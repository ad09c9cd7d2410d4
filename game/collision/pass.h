// Group against group: every pair that touches, each once, as the plain double loop would find
// them. Results are appended in an order that depends on the input alone, with or without SIMD,
// and in which `a` never falls. So when the room fills, the results are complete for every probe
// before the last one reported.
#pragma once

#include "collision/contact.h"
#include "collision/grid.h"
#include "collision/sweep.h"

// Many small circles as arrays of fields. Only sweeps read the motion.
typedef struct {
    const float *x, *y, *radius;
    const float *motion_x, *motion_y;
    int count;
} Circles;

typedef struct {
    int32_t a, b; // `b` is the index in the grid
    Contact contact;
} Pair;

typedef struct {
    int32_t a, b;
    Hit hit;
} SweptPair;

// The caller provides the room, all of which a pass may write in. What does not fit is dropped.
typedef struct {
    Pair *items;
    int count, capacity;
} Pairs;

typedef struct {
    SweptPair *items;
    int count, capacity;
} SweptPairs;

typedef struct {
    int64_t possible;    // what a double loop would test
    int64_t candidates;  // shared a cell
    int64_t table_calls; // passed the cheap filter
    int64_t hits;
} PassStats;

PassStats pass_circles(const Circles *circles, const Grid *targets, Pairs *pairs);
PassStats pass_swept_circles(const Circles *circles, const Grid *targets, SweptPairs *pairs);
PassStats pass_shapes(const Shape *shapes, int count, const Grid *targets, Pairs *pairs);

// A group against itself, with a < b.
PassStats pass_within(const Grid *group, Pairs *pairs);
