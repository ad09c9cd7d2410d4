// Chooses the cell that the ship flies to in order to do a task.
#pragma once

#include "bot/navigation/flood.h"
#include "bot/planning/tasks.h"

typedef struct {
    int cell;
    int cost; // UNREACHED when there is no such cell
} Approach;

// The cheapest flooded cell that is within the task's reach.
Approach approach_directly(const BotContext *context, const Flood *flood, const Task *task);

// A cell with a line of fire, for a target that the ship cannot reach.
Approach approach_at_range(const BotContext *context, const Flood *flood, const Task *task);

// A cell from which an enemy that the ship cannot reach, and that heads for it, would cross the
// task's place. Sets `lured` to that enemy.
Approach approach_as_bait(const BotContext *context, const Flood *flood, const Task *task,
                          Handle *lured);

// A cell for a shot by way of a mirror.
Approach approach_by_mirror(const BotContext *context, const Flood *flood, const Task *task);
