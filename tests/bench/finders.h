// Three ways to find a crowd's pairs, each with its normal and depth.
#pragma once

#include "bench/crowd.h"

typedef enum { BULLET_ENEMY, BULLET_OBSTACLE, PLAYER_ENEMY, ENEMY_ENEMY, PAIRING_COUNT } Pairing;

typedef struct {
    Pairs of[PAIRING_COUNT];
} FoundPairs;

FoundPairs found_pairs_create(const Crowd *crowd);
void found_pairs_free(FoundPairs *found_pairs);
void found_pairs_clear(FoundPairs *found_pairs);

// Sorts both. True when they hold the same pairs with the same contacts.
bool found_pairs_match(FoundPairs *a, FoundPairs *b);

static inline void found_pairs_add(FoundPairs *found_pairs, Pairing pairing, Pair pair) {
    Pairs *pairs = &found_pairs->of[pairing];
    if (pairs->count < pairs->capacity)
        pairs->items[pairs->count++] = pair;
}

void double_loop_find(const Crowd *crowd, FoundPairs *found_pairs);

// The game's grid and passes.
typedef struct {
    Grid *enemies, *obstacles;
} GridFinder;

GridFinder grid_finder_create(const Crowd *crowd);
void grid_finder_free(GridFinder *ours);
void grid_finder_find(GridFinder *ours, const Crowd *crowd, FoundPairs *found_pairs);

// Chipmunk's cpSpaceHash.
typedef struct ChipmunkFinder ChipmunkFinder;

typedef struct {
    float cell_size;
    int cells_per_target;
    bool one_hash; // one query a bullet, at the price of rehashing the obstacles every tick
} ChipmunkTuning;

ChipmunkFinder *chipmunk_finder_create(const Crowd *crowd, ChipmunkTuning tuning);
void chipmunk_finder_free(ChipmunkFinder *chipmunk);
void chipmunk_finder_find(ChipmunkFinder *chipmunk, FoundPairs *found_pairs);
