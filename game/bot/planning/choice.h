// Chooses the task with the lowest sum of base cost and travel, and the means to do it.
#pragma once

#include "bot/planning/push.h"
#include "bot/planning/ram.h"
#include "bot/planning/tasks.h"

typedef enum {
    MEANS_DIRECT, // fly there, or shoot it
    MEANS_BANK,   // shoot it by way of a mirror
    MEANS_PUSH,
    MEANS_RAM,
    MEANS_LURE, // draw an enemy onto a plate that no ship can reach
} Means;

typedef struct {
    Task task;
    int cell; // to fly to; NO_CELL when there is no choice
    int cost; // travel plus the task's base cost
    Means means;
    Push push;
    Ram ram;
    Handle lured;
} TaskChoice;

#define NO_CHOICE ((TaskChoice){.cell = NO_CELL, .cost = UNREACHED})

// No route to the task can be shorter than this.
int choice_least_travel(const BotContext *context, const Task *task);

bool choice_could_be_beaten(const TaskChoice *best, const Task *task, int travel);

// Both spread a flood that has been started, and replace `best` with any task that beats it. The
// first keeps to the tasks that a ship can simply fly to, within this much travel. The
// second tries only some of the dearer means in one call, and `turn` says which.
void choice_search_nearby(TaskChoice *best, const BotContext *context, Flood *flood,
                          const TaskList *tasks, int furthest);
void choice_search_all(TaskChoice *best, const BotContext *context, Flood *flood,
                       const TaskList *tasks, int turn);
