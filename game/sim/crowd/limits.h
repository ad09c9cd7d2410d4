// The nearest move to a wanted one that keeps within some straight limits.
#pragma once

#include "base/math/vec2.h"

#define LIMIT_ROUNDING 1e-4f // by so much a move may break a limit

enum { MAX_LIMITS = 96 };

// A move keeps it when it goes at least `least` along `normal`.
typedef struct {
    Vec2 normal;
    float least;
} Limit;

typedef struct {
    Limit items[MAX_LIMITS];
    int count;
} Limits;

// When the list is full, the loosest limit makes room.
void limits_add(Limits *limits, Vec2 normal, float least);

// False when no move keeps them all.
bool limits_nearest(const Limits *limits, Vec2 wanted, Vec2 *nearest);
