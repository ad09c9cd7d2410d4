#include "bot/planning/tasks.h"

#include "bot/combat/target.h"
#include "bot/fixtures.h"
#include "sim/query.h"

#define ATTACK_REACH (1.25f * TILE)
#define TOUCH_REACH (SHIP_HALF + CELL_SIZE / 2) // the last stretch is flown without a route
#define ESCORT_DISTANCE (2.5f * TILE)
#define MAX_LEADER_DISTANCE (8 * TILE) // how far a ship strays from its leader

enum { TILE_COST = (int)TILE, OPTIONAL_FIGHT_RANGE = 11 * TILE_COST };

typedef struct {
    TaskList *tasks;
    const BotContext *context;
    const World *world;
    const Player *leader; // NULL for the leader itself
} TaskCollector;

static void add(const TaskCollector *collector, Task task) {
    if (collector->leader) { // a follower leaves the level's puzzles alone, and stays close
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

// True when a trigger that has yet to fire waits for a subject of this sort and name.
static bool trigger_awaits(const World *world, NameSort subject, int name) {
    for (int i = 0; name != NO_NAME && i < world->level->triggers.count; i++) {
        const Trigger *trigger = &world->level->triggers.items[i];
        if (condition_traits(trigger->conditions)->subject == subject &&
            trigger->conditions[0].name == name && world->triggers[i].fired == 0 &&
            world->triggers[i].countdown == 0)
            return true;
    }
    return false;
}

static bool trigger_awaits_death(const World *world, int object) {
    const LevelObject *placed = world_object(world, object);
    return trigger_awaits(world, NAMES_MORTALS, placed->name) ||
           trigger_awaits(world, NAMES_MORTALS, placed->wave);
}

// True while the goal is to outlast a timer. Areas and plates are then ignored.
static bool goal_is_timed(const World *world) {
    return world_ticks_left(world) > 0;
}

static void add_places(const TaskCollector *collector) {
    const World *world = collector->world;
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *object = &world->level->objects.items[i];
        Task task = {.type = TASK_ENTER, .slot = i, .place = object->shape, .reach = 0};
        if (object->class == OBJECT_EXIT && world->progress.exit_open) {
            task.reach = SHIP_HALF - 2;
            add(collector, task);
        } else if (object->class == OBJECT_AREA && !goal_is_timed(world) &&
                   trigger_awaits(world, NAMES_AREAS, object->name)) {
            task.reach = CELL_SIZE / 2;
            task.base_cost = TIER_UNLOCK + 20 * TILE_COST;
            add(collector, task);
        }
    }
}

static float ammo_share(const BotContext *context, int slot) {
    const int kind = context->ship->weapons[slot];
    const int full = kind == NO_KIND ? 0 : context->build->weapons[kind].ammo;
    return full > 0 ? (float)context->ship->ammo[slot] / (float)full : -1;
}

static bool has_least_health(const BotContext *context) {
    for (int player = 0; player < context->world->setup.player_count; player++) {
        const Player *other = &context->world->players[player];
        if (player_is_up(other) && other->hp < context->ship->hp)
            return false;
    }
    return true;
}

// How far out of its way the ship goes for a pickup.
static int pickup_max_travel(const BotContext *context, const Pickup *pickup) {
    const int missing = context->ship->max_hp - context->ship->hp;
    const float first = ammo_share(context, 0), second = ammo_share(context, 1);
    switch (pickup->kind) {
    case PICKUP_HEALTH:
        return missing > 0 && has_least_health(context) ? (5 + 5 * missing) * TILE_COST : 0;
    case PICKUP_AMMO:
        return (first >= 0 && first < 0.6f) || (second >= 0 && second < 0.6f) ? 9 * TILE_COST : 0;
    case PICKUP_WEAPON: // not worth a detour while both weapons have ammunition
        return max_float(first, second) < 0.3f   ? 14 * TILE_COST
               : first < 0 && second > 0.8f      ? 0
               : min_float(first, second) < 0.3f ? 8 * TILE_COST
                                                 : 0;
    case PICKUP_SCRAP:
        return context->perception->threat_count == 0 && !context->core ? 5 * TILE_COST : 0;
    default:
        return 0;
    }
}

static bool is_in_crusher_lane(const BotContext *context, Vec2 position) {
    for (int i = 0; i < context->perception->crusher_count; i++) {
        const Shape lane = crusher_motion_lane(&context->perception->crushers[i]);
        if (shape_contains(&lane, position))
            return true;
    }
    return false;
}

static void add_pickups(const TaskCollector *collector) {
    const World *world = collector->world;
    for (int slot = 0; slot < world->pickups.count; slot++) {
        const Pickup *pickup = &world->pickups.items[slot];
        if (!pickup->alive)
            continue;
        Task task = {
            .type = TASK_COLLECT, .slot = slot, .place = pickup->body.shape, .reach = TOUCH_REACH};
        if (pickup->kind == PICKUP_KEY) {
            add(collector, task);
        } else if (trigger_awaits(world, NAMES_PICKUPS,
                                  world_object(world, pickup->object)->name)) {
            task.base_cost = TIER_UNLOCK;
            add(collector, task);
        }
        task.max_travel = pickup_max_travel(collector->context, pickup);
        task.base_cost = -task.max_travel * 2 / 3;
        if (task.max_travel > 0 && !is_in_crusher_lane(collector->context, task.place.center))
            add(collector, task);
    }
}

static void add_plate(const TaskCollector *collector, Task task, const Obstacle *plate) {
    const World *world = collector->world;
    const bool holds = fixture_needs_weight(world, plate);
    if (goal_is_timed(world) || (holds ? fixture_is_weighted(world, plate) : plate->active))
        return;
    const int name = world_object(world, plate->object)->name;
    const bool untried = trigger_awaits(world, NAMES_PLATES, name);
    task.type = TASK_PRESS;
    task.reach = TOUCH_REACH;
    task.base_cost = !holds || untried ? TIER_UNLOCK + 10 * TILE_COST : TIER_IDLE;
    if (!plate->active)
        add(collector, task);
    if (holds) {
        task.type = TASK_PUSH;
        task.base_cost = TIER_UNLOCK + 15 * TILE_COST;
        add(collector, task);
    }
}

static void add_obstacles(const TaskCollector *collector) {
    const World *world = collector->world;
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *obstacle = &world->obstacles.items[slot];
        if (!obstacle->alive)
            continue;
        const FixtureTraits *traits = obstacle_traits(world, obstacle);
        Task task = {TASK_DESTROY, slot, obstacle->generation, obstacle->body.shape, ATTACK_REACH,
                     TIER_GOAL,    0};
        if (traits->contact == CONTACT_PRESSED) {
            add_plate(collector, task, obstacle);
        } else if (traits->objective == OBJECTIVE_DEFEND) {
            task.type = TASK_GUARD;
            task.reach = 2 * TILE;
            task.base_cost = TIER_IDLE + 100 * TILE_COST;
            add(collector, task);
        } else if (traits->objective == OBJECTIVE_DESTROY && world->level->goal == GOAL_DESTROY) {
            add(collector, task);
        } else if (fixture_is_expendable(world, obstacle) &&
                   (traits->objective == OBJECTIVE_DESTROY ||
                    trigger_awaits_death(world, obstacle->object))) {
            task.base_cost = TIER_UNLOCK;
            add(collector, task);
        }
    }
}

// When there are cores to defend, enemies near a core are attacked first.
static int distance_to_core(const TaskList *tasks, int count, Vec2 position) {
    float nearest = INFINITY;
    for (int i = 0; i < count; i++)
        if (tasks->items[i].type == TASK_GUARD)
            nearest = min_float(nearest, vec2_distance(tasks->items[i].place.center, position));
    return nearest < INFINITY ? round_int(nearest) : 0;
}

static void add_enemies(const TaskCollector *collector, bool hurry) {
    const World *world = collector->world;
    const int others = world->level->goal == GOAL_DEFEND ? collector->tasks->count : 0;
    for (int slot = 0; slot < world->enemies.count; slot++) {
        const Enemy *enemy = &world->enemies.items[slot];
        if (!enemy_is_present(enemy))
            continue;
        const bool practice = enemy_def(world, enemy)->practice;
        const int priority =
            round_int(target_priority(world, enemy)) - (enemy->warded ? 8 * TILE_COST : 0) -
            2 * distance_to_core(collector->tasks, others, enemy->body.shape.center);
        Task task = {TASK_KILL, slot, enemy->generation, enemy->body.shape, ATTACK_REACH,
                     -priority, 0};
        if (enemy_is_required(world, enemy) || (goal_is_timed(world) && !practice)) {
            add(collector, task);
            continue;
        }
        const bool unlocks = trigger_awaits_death(world, enemy->object);
        task.base_cost = (unlocks ? TIER_UNLOCK : TIER_IDLE) - priority;
        if (unlocks || !practice)
            add(collector, task);
        task.base_cost = -priority - 3 * TILE_COST;
        task.max_travel = OPTIONAL_FIGHT_RANGE;
        if (!hurry && !practice && !enemy->asleep && collector->context->traits->dodges)
            add(collector, task);
    }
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
    const TaskCollector collector = {tasks, context, context->world,
                                     leader == context->player ? NULL
                                                               : &context->world->players[leader]};
    tasks->count = 0;
    add_places(&collector);
    add_pickups(&collector);
    add_obstacles(&collector);
    add_enemies(&collector, hurry);
    add_teammates(&collector);
}

bool task_is_pending(const Task *task, const BotContext *context) {
    const World *world = context->world;
    const int slot = task->slot;
    switch (task->type) {
    case TASK_ENTER:
        return world->level->objects.items[slot].class == OBJECT_EXIT
                   ? world->progress.exit_open
                   : trigger_awaits(world, NAMES_AREAS, world->level->objects.items[slot].name);
    case TASK_COLLECT:
        return world->pickups.items[slot].alive;
    case TASK_PRESS:
        return !world->obstacles.items[slot].active;
    case TASK_KILL:
        return world->enemies.items[slot].alive &&
               world->enemies.items[slot].generation == task->generation;
    case TASK_PUSH:
    case TASK_DESTROY:
    case TASK_GUARD:
        return world->obstacles.items[slot].alive &&
               world->obstacles.items[slot].generation == task->generation;
    case TASK_FOLLOW:
        return world->progress.leader == slot;
    case TASK_REVIVE:
        return !player_is_up(&world->players[slot]);
    default:
        return true;
    }
}
