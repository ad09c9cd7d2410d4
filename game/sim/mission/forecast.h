// Asks the level's solver what can still come of a world as it stands.
#pragma once

#include "level/solver/solver.h"
#include "sim/world.h"

void forecast_create(World *world);
void forecast_free(World *world);

typedef enum {
    FORECAST_CERTAIN, // it is stuck only if nothing can win
    FORECAST_LIKELY,  // it is stuck if no trick that the solver knows can win
} Confidence;

// For a level with a goal. After VERDICT_STUCK, `cause` has the reason.
Verdict forecast_now(World *world, Confidence confidence, Snag *cause);

// The same as the level started.
Verdict forecast_start(World *world, Confidence confidence, Snag *cause);

// By object: `active` says whether a gate is open, or the ships can open it. NULL when unknown.
const ThingState *forecast_gates(World *world);
