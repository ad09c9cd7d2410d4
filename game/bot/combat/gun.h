// Aiming, the trigger and the choice of weapon.
#pragma once

#include "base/math/rng.h"
#include "bot/combat/target.h"

// Zero is ready, but for the random numbers.
typedef struct {
    float aim;         // degrees
    float error, sway; // how far off the hand is, and where that is drifting to
    int next_swap;     // the tick before which it keeps its weapon
    Rng rng;
} Gun;

// Turns toward the target, or along `travel` without one, and returns the buttons to hold.
unsigned gun_work(Gun *gun, const Situation *now, AimTarget target, Vec2 travel);

// The distance at which the weapon in hand does best.
float gun_preferred_range(const Situation *now);

// How far the endless weapon can be relied on to carry.
float gun_longest_range(const Defs *defs);
