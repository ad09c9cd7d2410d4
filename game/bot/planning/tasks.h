// Lists the tasks that are worth doing in a level on this tick, whether or not they can be reached.
// The plan picks the task with the lowest sum of travel cost and base cost.
#pragma once

#include "bot/context.h"

typedef enum {
    TASK_NONE,
    TASK_ENTER,   // slot: a level object: the exit, an area, a secret or a checkpoint
    TASK_LEAVE,   // slot: a level object: an area or a plate
    TASK_COLLECT, // slot: a pickup
    TASK_PRESS,   // slot: a plate
    TASK_PUSH,    // slot: a plate to push cargo onto
    TASK_HOLD,    // slot: a plate to stand on, for a friend or until one comes
    TASK_SLAM,    // slot: an enemy to slam into anything
    TASK_FLING,   // slot: an obstacle to slam into anything
    TASK_BREACH,  // slot: an obstacle to slam anything into
    TASK_CRACK,   // slot: a plated enemy to slam anything into
    TASK_KILL,    // slot: an enemy
    TASK_DESTROY, // slot: an obstacle
    TASK_FOLLOW,  // slot: a player to keep up with
    TASK_REVIVE,  // slot: a player
    TASK_GUARD,   // slot: a core
    TASK_TYPE_COUNT
} TaskType;

// The list that a task's slot is in.
typedef enum {
    SUBJECT_NONE,
    SUBJECT_OBJECT,
    SUBJECT_PICKUP,
    SUBJECT_ENEMY,
    SUBJECT_OBSTACLE,
    SUBJECT_SHIP
} TaskSubject;

// Base costs, in world units of travel. They are so far apart that a tier is tried only when every
// task of the earlier tiers is out of reach.
enum {
    TIER_GOAL = 0,         // the level's goal, and worthwhile detours
    TIER_UNLOCK = 1 << 24, // tasks that may open a path or spawn a wave
    TIER_IDLE = 2 << 24,   // anything else
};

typedef struct {
    TaskType type;
    int slot, generation;
    Shape place;
    float reach; // how near to `place` the ship's centre must get
    int base_cost;
    int max_travel; // for a detour, the most travel that it is worth; otherwise 0
} Task;

typedef LIST(Task) TaskList;

// With `hurry`, it leaves out detours to enemies that the goal does not need.
void tasks_collect(TaskList *tasks, const BotContext *context, bool hurry);

// The task of a follower that holds the plate in this slot for its leader.
Task task_hold(const World *world, int plate);

TaskSubject task_subject(const Task *task);

// False once the task is done or has become impossible.
bool task_is_pending(const Task *task, const BotContext *context);

static inline bool task_is_same(const Task *a, const Task *b) {
    return a->type == b->type && a->slot == b->slot && a->generation == b->generation;
}

static inline bool task_is_touch(const Task *task) {
    return task->type == TASK_ENTER || task->type == TASK_COLLECT || task->type == TASK_PRESS ||
           task->type == TASK_HOLD;
}

// A point a little inside the task's place, for a ship that comes from there.
static inline Vec2 task_entry_point(const Task *task, Vec2 from) {
    return vec2_approach(shape_nearest(&task->place, from), task->place.center, CELL_SIZE);
}

static inline bool task_is_slam(const Task *task) {
    return task->type == TASK_SLAM || task->type == TASK_FLING || task->type == TASK_BREACH ||
           task->type == TASK_CRACK;
}

static inline bool task_is_attack(const Task *task) {
    return task->type == TASK_KILL || task->type == TASK_DESTROY;
}
