// Three ways to find a crowd's pairs, each with its normal and depth.
#pragma once

#include "bench/crowd.h"

typedef enum { BULLET_ENEMY, BULLET_OBSTACLE, PLAYER_ENEMY, ENEMY_ENEMY, PAIRING_COUNT } Pairing;

typedef struct {
    Pairs of[PAIRING_COUNT];
} Findings;

Findings findings_create(const Crowd *crowd);
void findings_free(Findings *findings);
void findings_clear(Findings *findings);

// Sorts both. True when they hold the same pairs with the same contacts.
bool findings_match(Findings *a, Findings *b);

static inline void findings_add(Findings *findings, Pairing pairing, Pair pair) {
    Pairs *pairs = &findings->of[pairing];
    if (pairs->count < pairs->capacity)
        pairs->items[pairs->count++] = pair;
}

void double_loop_find(const Crowd *crowd, Findings *findings);

// The game's grid and passes.
typedef struct {
    Grid *enemies, *obstacles;
} Ours;

Ours ours_create(const Crowd *crowd);
void ours_free(Ours *ours);
void ours_find(Ours *ours, const Crowd *crowd, Findings *findings);

// Chipmunk's cpSpaceHash.
typedef struct Peer Peer;

typedef struct {
    float cell_size;
    int cells_per_target;
    bool one_hash; // one query a bullet, at the price of rehashing the obstacles every tick
} PeerTuning;

Peer *peer_create(const Crowd *crowd, PeerTuning tuning);
void peer_free(Peer *peer);
void peer_find(Peer *peer, Findings *findings);
