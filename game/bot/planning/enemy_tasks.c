#include "bot/combat/target.h"
#include "bot/fixtures.h"
#include "bot/planning/collector.h"
#include "level/objects.h"
#include "sim/query.h"

enum {
    BROOD_COST = 12 * TILE_COST,    // puts a hive before what it makes
    CHAINED_COST = 8 * TILE_COST,   // puts an anchor before what it holds
    CRACK_BONUS = 12 * TILE_COST,   // so that there are still enemies to slam into it
    HOPELESS_COST = 60 * TILE_COST, // puts plating last, for a skill that never shoves
};

// When there are cores to defend, enemies near a core are attacked first.
static int distance_to_core(const TaskList *tasks, int count, Vec2 position) {
    float nearest = INFINITY;
    for (int i = 0; i < count; i++)
        if (tasks->items[i].type == TASK_GUARD)
            nearest = min_float(nearest, vec2_distance(tasks->items[i].place.center, position));
    return nearest < INFINITY ? round_int(nearest) : 0;
}

// `others` is how many of the tasks so far may be about cores.
static void add_enemy(const TaskCollector *collector, int slot, int others) {
    const World *world = collector->world;
    const BotContext *context = collector->context;
    const Enemy *enemy = &world->enemies.items[slot];
    const NameWishes wishes = wishes_about_enemy(context->wishes, world, enemy);
    const bool practice = enemy_def(world, enemy)->practice;
    const bool endless = enemy_is_endless(world, enemy);
    const bool hopeless =
        enemy_needs_slam(world, enemy) && (!context->traits->shoves || enemy->chained);
    int priority = round_int(target_priority(world, enemy)) - (hopeless ? HOPELESS_COST : 0) -
                   (enemy->warded ? 8 * TILE_COST : 0) - (endless ? BROOD_COST : 0) -
                   (enemy->chained ? CHAINED_COST : 0) -
                   2 * distance_to_core(collector->tasks, others, enemy->body.shape.center);
    Task task = {.type = TASK_SLAM,
                 .slot = slot,
                 .generation = enemy->generation,
                 .place = enemy->body.shape,
                 .reach = ATTACK_REACH};
    if (wishes.feared & DEED_KILL)
        return;
    const bool to_slam = (wishes.wanted & DEED_SLAM) && enemy_is_light(world, enemy);
    if (to_slam)
        collector_add_wished(collector, task, wishes, DEED_SLAM);
    // A boss brings its own missiles, so it is fought from close by like any other enemy.
    const bool to_crack = enemy_needs_missile(world, enemy) && context->traits->shoves &&
                          !enemy_def(world, enemy)->boss;
    task.type = to_crack ? TASK_CRACK : TASK_KILL;
    priority += to_crack ? CRACK_BONUS : 0;
    task.base_cost = -priority;
    if (enemy_is_required(world, enemy) || (world_ticks_left(world) > 0 && !practice)) {
        collector_add(collector, task);
        return;
    }
    const bool for_ever = object_spawns_for_ever(world->defs, world_object(world, enemy->object));
    task.base_cost = for_ever ? TIER_UNLOCK : -priority; // last of all, since they come again
    collector_add_wished(collector, task, wishes, DEED_KILL);
    if (for_ever)
        return;
    const bool unlocks = collector_needs_drop(collector, enemy->object);
    task.base_cost = (unlocks ? TIER_UNLOCK : TIER_IDLE) - priority;
    if (unlocks || !practice)
        collector_add(collector, task);
    task.base_cost = -priority - 3 * TILE_COST;
    task.max_travel = OPTIONAL_FIGHT_RANGE;
    if (!collector->hurry && !practice && !enemy->asleep && context->traits->dodges && !to_slam &&
        !to_crack && !hopeless && enemy != context->missile)
        collector_add(collector, task);
}

void collect_enemies(const TaskCollector *collector) {
    const World *world = collector->world;
    const int others = world->level->goal == GOAL_DEFEND ? collector->tasks->count : 0;
    for (int slot = 0; slot < world->enemies.count; slot++)
        if (enemy_is_living(&world->enemies.items[slot]))
            add_enemy(collector, slot, others);
}
