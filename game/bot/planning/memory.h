// What the bot remembers of its own tries, so that it does not repeat them for ever.
#pragma once

#include "bot/planning/tasks.h"

enum { MAX_REMEMBERED = 16, MAX_ATTEMPTS = 256, FAILURE_TICKS = 15 * TICKS_PER_SECOND };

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

// A zeroed one is empty. The counts are totals, and the arrays are ring buffers.
typedef struct {
    FailedTask failures[MAX_REMEMBERED];
    StuckSpot stuck_spots[MAX_REMEMBERED];
    Hash attempts[MAX_ATTEMPTS]; // each of a task and the situation in which it was done
    int failure_count, stuck_count, attempt_count;
} BotMemory;

// Stands for how the gates, machines, counters and keys are.
Hash memory_situation(const World *world);

void memory_add_failure(BotMemory *memory, const Task *task, int tick);
void memory_add_stuck_spot(BotMemory *memory, Vec2 position, int tick);
void memory_add_attempt(BotMemory *memory, const Task *task, Hash situation);

// The task's base cost, raised if it has just failed or has been done before in this situation.
// Trying what is new first is what solves a puzzle of switches.
int memory_cost(const BotMemory *memory, const Task *task, Hash situation, int tick);

bool memory_was_last_stuck_near(const BotMemory *memory, Vec2 position);
void memory_mark_stuck_spots(const BotMemory *memory, NavGrid *grid, int tick);
