// The plan holds the current task and the route to it. No level has code of its own: when the goal
// is out of reach, the bot does the nearest task that might open a path, and then plans again.
#pragma once

#include "bot/navigation/itinerary.h"
#include "bot/navigation/route.h"
#include "bot/planning/choice.h"
#include "bot/planning/memory.h"
#include "bot/planning/relief.h"

typedef struct {
    Task task;
    Means means;
    Push push;    // of MEANS_PUSH
    Ram ram;      // of MEANS_RAM
    Handle lured; // of MEANS_LURE
    bool ram_in_flight;
    Route route;
    Itinerary itinerary; // for a stretch of the route; crossing.c fills it

    Flood flood;
    TaskList tasks;
    BotMemory memory;
    Relief relief;
    Hash situation; // at the last plan
    Vec2 last_position;
    bool was_racing;
    int revision;                        // of the grid when the route was found
    int next_replan, next_nearby_replan; // ticks: over all tasks, and over nearby ones
    int cooldown_until;       // before this tick, an outdated route does not cause a replan
    int no_progress_ticks;    // ticks spent at the task without progress
    float least_left;         // of the route, since the task was taken on,
    int held_up_ticks;        // and the ticks since that last fell
    int optional_fight_ticks; // ticks spent on enemies that the goal does not need
    int hurry_until;
    int searches; // over all tasks
} BotPlan;

BotPlan plan_create(const NavGrid *grid);
void plan_free(BotPlan *plan);

// Call once a tick. `engaged` means that the ship is fighting and is not following the route.
void plan_update(BotPlan *plan, const BotContext *context, bool engaged);

// Forces a replan, and makes routes avoid this position for a while.
void plan_report_stuck(BotPlan *plan, const BotContext *context, Vec2 position);

// True when the ship is to fly into the task's place at the end of the route.
static inline bool plan_ends_in_touch(const BotPlan *plan) {
    return task_is_touch(&plan->task) && plan->means == MEANS_DIRECT;
}

// The enemy that the plan needs alive, or NULL.
const Enemy *plan_missile(const BotPlan *plan, const World *world);
