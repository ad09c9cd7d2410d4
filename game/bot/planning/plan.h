// The errand in hand and the route to it. Nothing here knows any level: when the goal is out of
// reach, it does what might change that, nearest first, and looks again.
#pragma once

#include "bot/navigation/route.h"
#include "bot/planning/errands.h"
#include "bot/planning/haul.h"

enum { MAX_SETBACKS = 16 };

// An errand that came to nothing, which goes to the back of the line for a while.
typedef struct {
    Errand errand;
    int until;
} Setback;

// A place where the ship got stuck.
typedef struct {
    Vec2 position;
    int until;
} Snag;

typedef struct {
    Errand errand;
    Route route;
    Push push; // of ERRAND_HAUL

    Flood flood;
    Errands errands;
    int revision;                 // of the terrain that the route was found in
    int next_review, next_glance; // ticks: for all errands, and for those close by
    int rested_at;                // before this tick, only a finished errand brings a review
    int futile;                   // ticks spent at the errand to no effect
    int skirmishing;              // ticks spent on enemies that the goal does not ask for
    int hurry_until;
    Setback setbacks[MAX_SETBACKS];
    Snag snags[MAX_SETBACKS];
    int setback_count, snag_count; // so far; the oldest are written over
} BotPlan;

BotPlan plan_create(const Terrain *terrain);
void plan_free(BotPlan *plan);

// Call each tick. `engaged` says that the ship is fighting, and has no use for a route just now.
void plan_update(BotPlan *plan, const Situation *now, bool engaged);

// Makes it look for another way than through this place.
void plan_report_snag(BotPlan *plan, const Situation *now, Vec2 position);
