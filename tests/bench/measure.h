// What the benchmark measures with.
#pragma once

#include <stdint.h>

// Contestants take turns for this many rounds, so that other load on the machine hits all alike.
enum { ROUNDS = 15 };

// Of this thread.
double cpu_ms(void);

// Sorts them.
double median_ms(double *times, int count);

// Calls of malloc, calloc and realloc from the game's code so far.
int64_t allocation_count(void);
