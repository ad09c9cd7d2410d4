// Flying the plan's route: steering, shooting away what blocks it, and working loose when stuck.
#pragma once

#include "base/math/rng.h"
#include "bot/combat/dodge.h"
#include "bot/combat/target.h"
#include "bot/planning/plan.h"

typedef struct {
    Vec2 anchor; // where the ship last made headway
    int stalled; // ticks since
} Headway;

// Zero is ready, but for the random numbers.
typedef struct {
    Headway creeping;  // against something in the way
    Headway dithering; // to and fro, for fear of what lies ahead
    int bold;          // ticks left of throwing caution away
    int bold_spells;
    Vec2 escape;
    int escaping; // ticks left
    Rng rng;
} Travel;

// `blocker` gets what has to be shot out of the way, if anything.
Manoeuvre travel_steer(Travel *travel, BotPlan *plan, const Situation *now, AimTarget *blocker);
