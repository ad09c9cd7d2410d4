// The plan holds the current task and the route to it. No level has code of its own: when the goal
// is out of reach, the bot does the nearest task that might open a path, and then plans again.
#pragma once

#include "bot/navigation/route.h"
#include "bot/planning/push.h"
#include "bot/planning/tasks.h"

enum { MAX_REMEMBERED = 16 };

// A task that made no progress. It has the lowest priority until the tick `until`.
typedef struct {
    Task task;
    int until;
} FailedTask;

// A place where the ship got stuck. Routes avoid it until the tick `until`.
typedef struct {
    Vec2 position;
    int until;
} StuckSpot;

typedef struct {
    Task task;
    Route route;
    Push push; // of TASK_PUSH

    Flood flood;
    TaskList tasks;
    int revision;                        // of the grid when the route was found
    int next_replan, next_nearby_replan; // ticks: over all tasks, and over nearby ones
    int cooldown_until;       // before this tick, an outdated route does not cause a replan
    int no_progress_ticks;    // ticks spent at the task without progress
    int optional_fight_ticks; // ticks spent on enemies that the goal does not need
    int hurry_until;
    FailedTask failures[MAX_REMEMBERED];
    StuckSpot stuck_spots[MAX_REMEMBERED];
    int failure_count, stuck_count; // totals; the arrays are ring buffers
} BotPlan;

BotPlan plan_create(const NavGrid *grid);
void plan_free(BotPlan *plan);

// Call once a tick. `engaged` means that the ship is fighting and is not following the route.
void plan_update(BotPlan *plan, const BotContext *context, bool engaged);

// Forces a replan, and makes routes avoid this position for a while.
void plan_report_stuck(BotPlan *plan, const BotContext *context, Vec2 position);
