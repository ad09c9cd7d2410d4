// All that is worth doing in a level right now, with no regard yet to whether there is a way there.
// The plan takes the errand with the least sum of travel and reluctance.
#pragma once

#include "bot/situation.h"

typedef enum {
    ERRAND_NONE,
    ERRAND_ENTER,  // slot: a level object, the exit or an area
    ERRAND_TAKE,   // slot: a pickup
    ERRAND_PRESS,  // slot: a plate
    ERRAND_HAUL,   // slot: a plate that a load is to be pushed onto
    ERRAND_HUNT,   // slot: an enemy
    ERRAND_BREAK,  // slot: an obstacle
    ERRAND_JOIN,   // slot: a player to keep up with
    ERRAND_REVIVE, // slot: a player
    ERRAND_GUARD,  // slot: a core
} ErrandType;

// Reluctance, in world units of travel. A tier is tried only when all before it are out of reach.
enum {
    TIER_GOAL = 0,        // what the level asks for, and detours that pay
    TIER_LEVER = 1 << 24, // what may open a way or bring a wave
    TIER_IDLE = 2 << 24,  // anything else
};

typedef struct {
    ErrandType type;
    int slot, generation;
    Shape place;
    float reach; // how near to `place` the ship's centre must get
    int reluctance;
    int within; // of a detour, the furthest that it is worth going; otherwise 0
} Errand;

typedef LIST(Errand) Errands;

// In a `hurry` it makes no detours for enemies that the goal does not ask for.
void errands_gather(Errands *errands, const Situation *now, bool hurry);

// False once it is done, or can no longer be.
bool errand_stands(const Errand *errand, const Situation *now);

static inline bool errand_is_same(const Errand *a, const Errand *b) {
    return a->type == b->type && a->slot == b->slot && a->generation == b->generation;
}

static inline bool errand_is_touch(const Errand *errand) {
    return errand->type == ERRAND_ENTER || errand->type == ERRAND_TAKE ||
           errand->type == ERRAND_PRESS;
}

static inline bool errand_is_attack(const Errand *errand) {
    return errand->type == ERRAND_HUNT || errand->type == ERRAND_BREAK;
}
