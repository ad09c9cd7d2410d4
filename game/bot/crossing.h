// Steers across the ground that walls on paths sweep, by an itinerary.
#pragma once

#include "bot/combat/dodge.h"
#include "bot/planning/plan.h"

// A zeroed struct is ready to use.
typedef struct {
    int next_try; // the first tick at which it may search again
    int failures; // in a row
} Crossing;

// Sets the manoeuvre while the route crosses such ground. False elsewhere, and when no timing
// works.
bool crossing_steer(Crossing *crossing, BotPlan *plan, const BotContext *context,
                    Manoeuvre *manoeuvre);
