// What the files that list tasks share. tasks.h is their interface.
#pragma once

#include "bot/planning/tasks.h"

#define ATTACK_REACH (1.25f * TILE)
#define TOUCH_REACH (SHIP_HALF + CELL_SIZE / 2) // the last stretch is flown without a route

enum { TILE_COST = (int)TILE, OPTIONAL_FIGHT_RANGE = 11 * TILE_COST };

typedef struct {
    TaskList *tasks;
    const BotContext *context;
    const World *world;
    const Player *leader; // NULL for the leader itself
    bool hurry;
} TaskCollector;

void collector_add(const TaskCollector *collector, Task task);

// Adds the task if that deed is wished for: to the goal's tier, or else to the next.
void collector_add_wished(const TaskCollector *collector, Task task, NameWishes wishes, Deed deed);

// True when destroying the object leaves a key that the ships lack.
bool collector_needs_drop(const TaskCollector *collector, int object);

void collect_places(const TaskCollector *collector); // exits and areas
void collect_pickups(const TaskCollector *collector);
void collect_obstacles(const TaskCollector *collector);
void collect_enemies(const TaskCollector *collector);
