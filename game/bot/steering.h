// Steers along the plan's route. It also finds the obstacles that must be shot out of the way, and
// frees the ship when it is stuck.
#pragma once

#include "base/math/rng.h"
#include "bot/combat/dodge.h"
#include "bot/combat/target.h"
#include "bot/crossing.h"

typedef struct {
    Vec2 anchor; // where the ship last made progress
    int stalled; // ticks since then
} StallDetector;

// A zeroed struct is ready to use once `rng` is seeded.
typedef struct {
    StallDetector blocked;     // pushing against something without moving
    StallDetector oscillating; // flying back and forth in front of a hazard
    int risky_ticks;           // ticks left of ignoring hazards
    int oscillation_count;
    Vec2 escape;
    int escaping; // ticks left
    Crossing crossing;
    Rng rng;
} Steering;

// Returns the desired manoeuvre, and sets `blocker` to what must be shot out of the way, if
// anything.
Manoeuvre steering_follow_route(Steering *steering, BotPlan *plan, const BotContext *context,
                                AimTarget *blocker);
