#include "bot/planning/tasks.h"

#include "bot/fixtures.h"
#include "bot/planning/collector.h"
#include "sim/query.h"

#define ESCORT_DISTANCE (2.5f * TILE)
#define MAX_LEADER_DISTANCE (8 * TILE) // how far a ship strays from its leader

void collector_add(const TaskCollector *collector, Task task) {
    // A follower leaves the level's puzzles alone, and stays close.
    if (collector->leader && task.type != TASK_LEAVE) {
        if (task.type == TASK_DESTROY &&
            fixture_is_cargo(collector->world, &collector->world->obstacles.items[task.slot]) &&
            collector->context->needs_cargo)
            return;
        const Vec2 leader = collector->leader->body.shape.center;
        const bool local =
            vec2_distance(task.place.center, leader) < MAX_LEADER_DISTANCE + 3 * TILE;
        if (!local || !(task_is_attack(&task) || task.max_travel > 0))
            return;
        task.base_cost = min_int(task.base_cost, TIER_GOAL);
        task.max_travel = task.max_travel > 0 ? task.max_travel : OPTIONAL_FIGHT_RANGE;
    }
    LIST_PUSH(collector->tasks, task);
}

void collector_add_wished(const TaskCollector *collector, Task task, NameWishes wishes, Deed deed) {
    const bool urgent = (wishes.winning & deed) || (collector->leader && deed == DEED_LEAVE);
    task.base_cost = collector->leader && deed == DEED_LEAVE ? -20 * TILE_COST : task.base_cost;
    task.base_cost += urgent ? TIER_GOAL : TIER_UNLOCK;
    if (wishes.wanted & deed)
        collector_add(collector, task);
}

bool collector_needs_drop(const TaskCollector *collector, int object) {
    const Drop *drop = &world_object(collector->world, object)->drop;
    return drop->sort == DROP_PICKUP && drop->kind == PICKUP_KEY &&
           !(collector->world->progress.keys >> drop->detail & 1);
}

static void add_teammates(const TaskCollector *collector) {
    const World *world = collector->world;
    for (int player = 0; player < world->setup.player_count; player++) {
        const Player *teammate = &world->players[player];
        Task task = {.slot = player, .place = shape_circle(teammate->body.shape.center, 0)};
        if (!player_is_up(teammate) &&
            world_nearest_player(world, task.place.center) == collector->context->player) {
            task.type = TASK_REVIVE;
            task.reach = TILE * 0.75f;
            task.base_cost = -20 * TILE_COST;
            LIST_PUSH(collector->tasks, task);
        } else if (teammate == collector->leader) {
            const bool too_far = vec2_distance(task.place.center, collector->context->position) >
                                 MAX_LEADER_DISTANCE;
            task.type = TASK_FOLLOW;
            task.reach = ESCORT_DISTANCE + (float)collector->context->player * CELL_SIZE;
            task.base_cost = too_far ? -8 * TILE_COST : 20 * TILE_COST;
            LIST_PUSH(collector->tasks, task);
        }
    }
}

void tasks_collect(TaskList *tasks, const BotContext *context, bool hurry) {
    const int leader = context->world->progress.leader;
    const TaskCollector collector = {
        .tasks = tasks,
        .context = context,
        .world = context->world,
        .leader = leader == context->player ? NULL : &context->world->players[leader],
        .hurry = hurry || context->wishes->racing || context->wishes->has_deadline};
    tasks->count = 0;
    collect_places(&collector);
    collect_pickups(&collector);
    collect_obstacles(&collector);
    collect_enemies(&collector);
    add_teammates(&collector);
}

Task task_hold(const World *world, int plate) {
    const Obstacle *obstacle = &world->obstacles.items[plate];
    return (Task){.type = TASK_HOLD,
                  .slot = plate,
                  .generation = obstacle->generation,
                  .place = obstacle->body.shape,
                  .reach = TOUCH_REACH,
                  .base_cost = -100 * TILE_COST};
}

TaskSubject task_subject(const Task *task) {
    static const TaskSubject SUBJECTS[TASK_TYPE_COUNT] = {
        [TASK_ENTER] = SUBJECT_OBJECT,     [TASK_LEAVE] = SUBJECT_OBJECT,
        [TASK_COLLECT] = SUBJECT_PICKUP,   [TASK_PRESS] = SUBJECT_OBSTACLE,
        [TASK_PUSH] = SUBJECT_OBSTACLE,    [TASK_HOLD] = SUBJECT_OBSTACLE,
        [TASK_KILL] = SUBJECT_ENEMY,       [TASK_SLAM] = SUBJECT_ENEMY,
        [TASK_DESTROY] = SUBJECT_OBSTACLE, [TASK_FLING] = SUBJECT_OBSTACLE,
        [TASK_BREACH] = SUBJECT_OBSTACLE,  [TASK_GUARD] = SUBJECT_OBSTACLE,
        [TASK_CRACK] = SUBJECT_ENEMY,      [TASK_FOLLOW] = SUBJECT_SHIP,
        [TASK_REVIVE] = SUBJECT_SHIP};
    return SUBJECTS[task->type];
}

static bool place_is_pending(const Task *task, const BotContext *context) {
    const World *world = context->world;
    const LevelObject *object = world_object(world, task->slot);
    const unsigned wanted = wishes_about(context->wishes, world, task->slot).wanted;
    const Shape ship = ship_at(context->position);
    const bool inside = object->class == OBJECT_AREA
                            ? shape_contains(&object->shape, context->position)
                            : shape_separation(&ship, &object->shape).depth >= 0;
    if (task->type == TASK_LEAVE)
        return inside && ((wanted & DEED_LEAVE) ||
                          (object->hold && world->progress.leader != context->player));
    if (object->class == OBJECT_EXIT)
        return world->progress.exit_open;
    return object->class == OBJECT_AREA ? (wanted & DEED_ENTER) && !inside : wanted & DEED_FIND;
}

static bool obstacle_is_pending(const Task *task, const BotContext *context) {
    const World *world = context->world;
    const Obstacle *obstacle = &world->obstacles.items[task->slot];
    if (task->type == TASK_PRESS)
        return !obstacle->active;
    if (task->type == TASK_HOLD && world->progress.leader == context->player)
        return !fixture_is_weighted(world, obstacle, context->player);
    return obstacle->alive && obstacle->generation == task->generation;
}

static bool enemy_is_pending(const Task *task, const World *world) {
    const Enemy *enemy = world_enemy(world, (Handle){task->slot, task->generation});
    return enemy && !enemy_is_hulk(enemy) &&
           (task->type != TASK_CRACK || enemy_needs_missile(world, enemy));
}

bool task_is_pending(const Task *task, const BotContext *context) {
    const World *world = context->world;
    const int slot = task->slot;
    switch (task_subject(task)) {
    case SUBJECT_OBJECT:
        return place_is_pending(task, context);
    case SUBJECT_PICKUP:
        return world->pickups.items[slot].alive;
    case SUBJECT_ENEMY:
        return enemy_is_pending(task, world);
    case SUBJECT_OBSTACLE:
        return obstacle_is_pending(task, context);
    case SUBJECT_SHIP:
        return task->type == TASK_FOLLOW ? world->progress.leader == slot
                                         : !player_is_up(&world->players[slot]);
    default:
        return true;
    }
}
