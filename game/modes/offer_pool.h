// The upgrades that a player could be offered now, and how likely each is to be drawn.
#pragma once

#include "modes/run.h"

typedef struct {
    int upgrade, weight;
    Rarity rarity;
    bool for_slams, endless;
    int seen; // the last of this pick's offers that showed it, from 1; or 0
} Candidate;

typedef struct {
    Candidate items[MAX_UPGRADES];
    int count;
} OfferPool;

// Stops at `most` candidates.
void offer_pool_fill(OfferPool *pool, const Run *run, int player, int most);

// Whether one more stack of that upgrade fits the player's ship, and would be of use to it now.
bool offer_suits(const Run *run, int player, int upgrade);

bool offer_has_room(const Run *run, int player, int upgrade);
bool offer_is_withheld(const RunState *state, const char *upgrade);
