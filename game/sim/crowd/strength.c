#include "sim/crowd/strength.h"

#include "sim/fixtures/conveyor.h"
#include "sim/mission/difficulty.h"
#include "sim/query.h"

#define LIFELESS_PACE 2.0f // of what does not walk

static bool is_bound(const World *world, BodyRef entity) {
    return entity.list == LIST_ENEMIES && world->enemies.items[entity.slot].bound;
}

bool body_is_en_route(const World *world, BodyRef entity) {
    if (!is_bound(world, entity))
        return false;
    const Enemy *enemy = &world->enemies.items[entity.slot];
    return !enemy->clear_way && enemy->course.count > 1;
}

// Two heavy enemies that meet head on at a doorway cannot squeeze past, so one must be the
// stronger. The ranks are shuffled now and then, in case the strongest is itself stuck.
static float seniority(const World *world, int slot) {
    enum { RANK_BITS = 10, SHUFFLE_TICKS = 90 };
    const uint32_t round = (uint32_t)(world->progress.tick / SHUFFLE_TICKS);
    const uint32_t mixed = ((uint32_t)slot + 1) * (2 * round + 1) * 0x9e3779b1u;
    return (float)(1 + (mixed >> (32 - RANK_BITS))) * 1e-4f;
}

float body_strength(World *world, BodyRef entity) {
    const Body *body = body_of(world, entity);
    const float mass = body_mass(world, entity);
    const bool walks = is_bound(world, entity);
    if (mass == 0)
        return INFINITY;
    if (!walks && vec2_is_zero(body->velocity))
        return vec2_is_zero(belts_motion(world, entity)) ? STRENGTH_IDLE : STRENGTH_CARRIED;
    if (entity.list == LIST_SHIPS)
        return STRENGTH_SHIP;
    if (body->shoved > 0)
        return STRENGTH_RUSHING;
    if (entity.list == LIST_OBSTACLES)
        return STRENGTH_DRIFTING;
    if (mass >= HEAVY_MASS)
        return STRENGTH_HEAVY + mass +
               (body_is_en_route(world, entity) ? seniority(world, entity.slot) : 0);
    if (walks)
        return STRENGTH_WALKING;
    const bool charges = world->enemies.items[entity.slot].state == ENEMY_ATTACKING &&
                         vec2_length(body->velocity) > body_pace(world, entity);
    return charges ? STRENGTH_RUSHING : STRENGTH_DRIFTING;
}

Vec2 body_way(World *world, BodyRef entity) {
    const Vec2 walk = is_bound(world, entity) ? world->enemies.items[entity.slot].walk : vec2(0, 0);
    return vec2_is_zero(walk) ? walk : vec2_normalize(vec2_add(walk, belts_motion(world, entity)));
}

float body_pace(const World *world, BodyRef entity) {
    if (entity.list == LIST_SHIPS)
        return ship_stat(world, entity.slot, STAT_SPEED);
    const float speed = entity.list == LIST_ENEMIES
                            ? enemy_def(world, &world->enemies.items[entity.slot])->speed
                            : 0;
    return speed > 0 ? scaled_speed(world, speed) : LIFELESS_PACE;
}
