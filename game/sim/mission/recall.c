#include "sim/mission/recall.h"

#include "sim/contact/body.h"
#include "sim/contact/groups.h"
#include "sim/mission/reachability.h"
#include "sim/query.h"
#include "sim/state/emit.h"

static bool a_plate_waits(const World *world) {
    for (HitboxCursor at = {0}; group_next(world, GROUP_PLATE, &at);) {
        const Obstacle *plate = &world->obstacles.items[at.hitbox.slot];
        if (!plate->active && world_object(world, plate->object)->hold)
            return true;
    }
    return false;
}

static bool is_by_a_plate(const World *world, const Shape *weight) {
    const Aabb around = aabb_grown(shape_bounds(weight), TILE);
    for (HitboxCursor at = {0}; group_next(world, GROUP_PLATE, &at);)
        if (aabb_overlap(around, shape_bounds(&at.hitbox.shape)))
            return true;
    return false;
}

// True when a ship cannot get behind the crate on one of its two sides along this axis.
static bool is_hemmed_in(const WallFilter *walls, const Shape *weight, Vec2 axis) {
    const Vec2 room = vec2_scale(axis, 2 * SHIP_HALF);
    return walls_sweep(walls, weight, room, NULL) >= 0 ||
           walls_sweep(walls, weight, vec2_negate(room), NULL) >= 0;
}

static bool is_cornered(const WallFilter *walls, const Shape *weight) {
    return is_hemmed_in(walls, weight, vec2(1, 0)) && is_hemmed_in(walls, weight, vec2(0, 1));
}

// One that wind holds in a corner keeps a velocity, and goes nowhere.
static bool is_under_way(const Body *body) {
    return !vec2_is_zero(vec2_is_zero(body->wind) ? body->velocity
                                                  : vec2_sub(body->shape.center, body->previous));
}

// Crates are recalled only while some plate still needs holding down.
static void recall_crates(World *world) {
    if (!a_plate_waits(world))
        return;
    const WallFilter walls = world_walls(world, BLOCKS_WALKERS);
    const WallFilter fixed = world_fixed_walls(world, BLOCKS_WALKERS);
    for (int i = 0; i < world->obstacles.count; i++) {
        Obstacle *weight = &world->obstacles.items[i];
        if (!weight->alive || weight->object == NO_OBJECT ||
            obstacle_def(world, weight)->mass == 0 || is_under_way(&weight->body))
            continue;
        const Shape now = weight->body.shape, *home = &world_object(world, weight->object)->shape;
        if (!is_cornered(&fixed, &now) || is_cornered(&fixed, home) ||
            walls_overlap(&walls, home) || reachability_has_lost(world, weight->object, home) ||
            is_by_a_plate(world, &now))
            continue;
        weight->body = body_make(*home);
        emit_event_at(world, EVENT_RECALLED, now.center, weight->kind);
        emit_event_at(world, EVENT_RECALLED, home->center, weight->kind);
    }
}

static void recall_enemies(World *world) {
    for (int i = 0; i < world->enemies.count; i++) {
        Enemy *enemy = &world->enemies.items[i];
        const Shape *home = &world_object(world, enemy->object)->shape;
        const WallFilter walls = world_walls(world, BLOCKS_WALKERS);
        const Shape body = shape_at(enemy->body.shape, home->center);
        if (reachability_may_be_stuck(enemy) &&
            reachability_has_lost(world, enemy->object, &enemy->body.shape) &&
            reachability_includes(world, home) && !walls_overlap(&walls, &body)) {
            enemy->body = body_make(body);
            enemy->spawning = SPAWN_TICKS;
            emit_event_at(world, EVENT_SPAWN_WARNING, home->center, enemy->kind);
        }
    }
}

void recall_strays(World *world) {
    reachability_flood(world, GATES_AS_THEY_ARE);
    recall_enemies(world);
    recall_crates(world);
}
