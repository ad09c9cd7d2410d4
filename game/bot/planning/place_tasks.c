// The tasks about exits, areas and obstacles.
#include "bot/combat/gun.h"
#include "bot/fixtures.h"
#include "bot/planning/collector.h"
#include "sim/query.h"

#define BLAST_SHARE 0.85f // of a blast's radius, within which the bot counts on it

// Areas and plates are left alone while the goal is to outlast a timer.
static bool goal_is_timed(const World *world) {
    return world_ticks_left(world) > 0;
}

static void add_leaving(const TaskCollector *collector, int object, NameWishes wishes) {
    Task task = {.type = TASK_LEAVE,
                 .slot = object,
                 .place = world_object(collector->world, object)->shape,
                 .base_cost = 30 * TILE_COST};
    if (!task_is_pending(&task, collector->context))
        return;
    collector_add_wished(collector, task, wishes, DEED_LEAVE);
    // A follower that has let go steps off, so that the gate shuts and it is brought to the leader.
    task.base_cost = TIER_IDLE;
    if (collector->leader)
        collector_add(collector, task);
}

void collect_places(const TaskCollector *collector) {
    const World *world = collector->world;
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *object = &world->level->objects.items[i];
        Task task = {.type = TASK_ENTER, .slot = i, .place = object->shape, .reach = 0};
        if (object->class == OBJECT_EXIT && world->progress.exit_open) {
            task.reach = SHIP_HALF - 2;
            collector_add(collector, task);
        } else if (object->class == OBJECT_AREA && !goal_is_timed(world)) {
            const NameWishes wishes = wishes_about(collector->context->wishes, world, i);
            task.reach = CELL_SIZE / 2;
            task.base_cost = 20 * TILE_COST;
            if (task_is_pending(&task, collector->context))
                collector_add_wished(collector, task, wishes, DEED_ENTER);
            add_leaving(collector, i, wishes);
        }
    }
}

// A plate that a trigger wants up has its cargo knocked off, unless it does some good there.
static void add_unloading(const TaskCollector *collector, const Obstacle *plate,
                          NameWishes wishes) {
    const World *world = collector->world;
    if (!(wishes.wanted & DEED_LEAVE) || wishes.must_stay_down ||
        !fixture_needs_weight(world, plate))
        return;
    const Obstacle *cargo = fixture_cargo_on(world, plate);
    if (cargo)
        collector_add_wished(collector,
                             (Task){.type = TASK_FLING,
                                    .slot = (int)(cargo - world->obstacles.items),
                                    .generation = cargo->generation,
                                    .place = cargo->body.shape,
                                    .reach = ATTACK_REACH,
                                    .base_cost = 40 * TILE_COST},
                             wishes, DEED_LEAVE);
}

static void add_plate(const TaskCollector *collector, Task task, const Obstacle *plate,
                      NameWishes wishes) {
    const World *world = collector->world;
    const bool holds = fixture_needs_weight(world, plate);
    if (goal_is_timed(world) || (wishes.feared & (DEED_PRESS | DEED_LEAVE)) ||
        (holds ? fixture_is_weighted(world, plate, collector->context->player) : plate->active))
        return;
    const bool opens = world_object(world, plate->object)->opens != NO_NAME;
    const bool idle = (wishes.upsetting & DEED_PRESS) || holds;
    const bool enough = (wishes.wanted & DEED_PRESS) || fixture_opens_timed_gate(world, plate);
    task.type = TASK_PRESS;
    task.reach = TOUCH_REACH;
    task.base_cost = wishes.winning & DEED_PRESS            ? TIER_GOAL
                     : enough || !idle || (opens && !holds) ? TIER_UNLOCK + 10 * TILE_COST
                                                            : TIER_IDLE;
    if (!plate->active && (opens || enough || !(wishes.upsetting & DEED_PRESS)))
        collector_add(collector, task);
    if (!holds)
        return;
    add_leaving(collector, plate->object, wishes);
    // A plate that counts or toggles must stay free, to be pressed again.
    if (!opens && !(wishes.wanted & DEED_HOLD) && !wishes.must_stay_down)
        return;
    task.type = TASK_PUSH;
    task.base_cost = TIER_UNLOCK + (enough ? 60 : 15) * TILE_COST;
    collector_add(collector, task);
    task.type = TASK_HOLD;
    task.base_cost = TIER_UNLOCK + 300 * TILE_COST;
    if (world->setup.player_count > 1)
        collector_add(collector, task);
    task.type = TASK_PRESS; // the last of several plates takes only the ship
    task.base_cost = TIER_UNLOCK + 400 * TILE_COST;
    if (!plate->active && (wishes.wanted & DEED_HOLD))
        collector_add(collector, task);
}

enum { MOST_BOMB_SEARCHES = 256 }; // each goes through all obstacles

static bool blast_would_reach(const BotContext *context, const Obstacle *bomb, const Shape *wall) {
    const Vec2 center = bomb->body.shape.center, nearest = shape_nearest(wall, center);
    return bomb->alive && fixture_is_expendable(context->world, bomb) &&
           vec2_distance(nearest, center) <
               BLAST_SHARE * obstacle_def(context->world, bomb)->blast_radius &&
           target_line_is_clear(context->grid, center, vec2_approach(nearest, center, 3));
}

static void add_breach(const TaskCollector *collector, Task task, NameWishes wishes,
                       bool looks_for_bombs) {
    const World *world = collector->world;
    const int tier = wishes.winning & DEED_KILL ? TIER_GOAL : TIER_UNLOCK;
    task.base_cost = tier + 40 * TILE_COST;
    if (gun_has_explosives(collector->context))
        collector_add(collector, task);
    for (int slot = 0; looks_for_bombs && slot < world->obstacles.count; slot++) {
        const Obstacle *bomb = &world->obstacles.items[slot];
        if (blast_would_reach(collector->context, bomb, &task.place))
            collector_add(collector, (Task){.type = TASK_DESTROY,
                                            .slot = slot,
                                            .generation = bomb->generation,
                                            .place = bomb->body.shape,
                                            .reach = ATTACK_REACH,
                                            .base_cost = task.base_cost});
    }
    task.type = TASK_BREACH;
    task.base_cost = tier + 80 * TILE_COST;
    collector_add(collector, task);
}

static void add_destruction(const TaskCollector *collector, Task task, const Obstacle *obstacle,
                            NameWishes wishes) {
    const World *world = collector->world;
    const bool breeds = obstacle_has_more_to_spawn(world, obstacle) && !obstacle->stopped;
    if (obstacle_is_required(world, obstacle)) {
        task.base_cost = breeds ? -6 * TILE_COST : 0;
        collector_add(collector, task);
        return;
    }
    collector_add_wished(collector, task, wishes, DEED_KILL);
    task.base_cost = TIER_UNLOCK;
    if (obstacle_traits(world, obstacle)->objective == OBJECTIVE_DESTROY ||
        collector_needs_drop(collector, obstacle->object))
        collector_add(collector, task);
    task.base_cost = -9 * TILE_COST;
    task.max_travel = OPTIONAL_FIGHT_RANGE;
    if (breeds && !collector->hurry)
        collector_add(collector, task);
}

// Cargo that is still off its plate when all else has been tried must be stuck. If the level will
// bring another, it is scrapped.
static void add_scrapping(const TaskCollector *collector, Task task, const Obstacle *cargo) {
    const World *world = collector->world;
    task.base_cost = TIER_IDLE + 200 * TILE_COST;
    if (fixture_is_needed_cargo(world, cargo, collector->context->needs_cargo) &&
        wave_comes_again(world, world_object(world, cargo->object)->wave) &&
        !fixture_is_on_plate(world, &cargo->body))
        collector_add(collector, task);
}

static void add_slams(const TaskCollector *collector, Task task, const Obstacle *obstacle,
                      NameWishes wishes) {
    const World *world = collector->world;
    const bool cargo = fixture_is_cargo(world, obstacle);
    task.type = cargo ? TASK_FLING : TASK_BREACH;
    task.base_cost = 40 * TILE_COST;
    if (cargo || obstacle->wall >= 0)
        collector_add_wished(collector, task, wishes, DEED_SLAM);
    if (cargo && fixture_blast_radius(world, obstacle) == 0)
        collector_add_wished(collector, task, *wishes_for_name(collector->context->wishes, NO_NAME),
                             DEED_SLAM);
}

static void add_obstacle(const TaskCollector *collector, int slot, int *breaches) {
    const World *world = collector->world;
    const Obstacle *obstacle = &world->obstacles.items[slot];
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    const NameWishes wishes = wishes_about(collector->context->wishes, world, obstacle->object);
    Task task = {.type = TASK_DESTROY,
                 .slot = slot,
                 .generation = obstacle->generation,
                 .place = obstacle->body.shape,
                 .reach = ATTACK_REACH};
    add_slams(collector, task, obstacle, wishes);
    if (traits->contact == CONTACT_PRESSED) {
        add_plate(collector, task, obstacle, wishes);
        add_unloading(collector, obstacle, wishes);
    } else if (traits->secret || traits->revives) {
        task = (Task){.type = TASK_ENTER,
                      .slot = obstacle->object,
                      .place = task.place,
                      .reach = CELL_SIZE / 2};
        collector_add_wished(collector, task, wishes, DEED_FIND);
    } else if (traits->objective == OBJECTIVE_DEFEND) {
        task.type = TASK_GUARD;
        task.reach = 2 * TILE;
        task.base_cost = TIER_IDLE + 100 * TILE_COST;
        collector_add(collector, task);
    } else if (wishes.feared & DEED_KILL) {
        return;
    } else if (fixture_needs_breach(world, obstacle)) {
        add_breach(collector, task, wishes, (*breaches)++ < MOST_BOMB_SEARCHES);
    } else if (fixture_is_expendable(world, obstacle) || obstacle_is_required(world, obstacle)) {
        add_destruction(collector, task, obstacle, wishes);
        add_scrapping(collector, task, obstacle);
    }
}

void collect_obstacles(const TaskCollector *collector) {
    int breaches = 0;
    for (int slot = 0; slot < collector->world->obstacles.count; slot++)
        if (collector->world->obstacles.items[slot].alive)
            add_obstacle(collector, slot, &breaches);
}
