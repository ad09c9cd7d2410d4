// The checks that every soak makes: a hang, a value out of range and growing memory. A soak is a
// short test until SOAK_MINUTES says how much game time it is to last.
#pragma once

#include "sim/world.h"

// SOAK_MINUTES, or 0 when it is not set.
int soak_minutes(void);

// SOAK_SEED, or 1 when it is not set.
uint64_t soak_seed(void);

// Ends the test unless it is called again within a minute.
void watch_for_hang(void);

// Fails on a NaN, and on any other value that a replay's keyframe could not hold.
void watch_world(World *world, const char *where);

// Bytes that have been allocated and not yet freed.
size_t heap_in_use(void);
