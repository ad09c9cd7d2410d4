// The benchmark's clocks and counters.
#pragma once

#include <SDL.h>
#include <stdint.h>

// Finders take turns for this many rounds, so that other load on the machine hits all alike.
enum { ROUNDS = 15 };

// CPU time of this thread.
double cpu_ms(void);

// For work that the driver shares among its own threads.
double wall_ms(void);

// Returns once the renderer has drawn all that it was given.
void wait_for_pixels(SDL_Renderer *renderer);

// Sorts `times` in place.
double median_ms(double *times, int count);

// Calls of malloc, calloc and realloc from the game's code so far.
int64_t allocation_count(void);
