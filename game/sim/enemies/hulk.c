#include "sim/enemies/hulk.h"

#include "base/math/angle.h"
#include "sim/contact/slam.h"
#include "sim/enemies/enemy.h"
#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/ships/feed.h"
#include "sim/state/emit.h"

#define LEAST_SPEED 9.5f // enough to cross a room
#define BOUNCE_SPEED 12.0f
#define HOMING_REACH (9 * TILE)

void hulk_begin(World *world, Enemy *enemy) {
    Body *body = &enemy->body;
    const int player = body->shover;
    if (body->knocks > 0 && vec2_length(body->velocity) < LEAST_SPEED)
        body->velocity = vec2_scale(vec2_normalize(body->velocity), LEAST_SPEED);
    enemy_set_state(enemy, ENEMY_MOVING, 0);
    enemy->stunned = enemy->warded = 0;
    if (player != NO_PLAYER)
        feed_dash(world, player); // at once, so that the ship need not wait for the burst
    emit_event(world, (Event){.type = EVENT_HULK,
                              .position = enemy->body.shape.center,
                              .direction = enemy->body.velocity,
                              .amount = enemy->body.shape.half.x,
                              .kind = enemy->kind,
                              .player = player});
    cue_about(world, CUE_HULK, player, enemy_ref(world, enemy), body->velocity);
}

void hulk_meets_wall(World *world, Enemy *enemy, Vec2 normal, float speed) {
    Body *body = &enemy->body;
    if (body->shover == NO_PLAYER || body->shoved == 0 ||
        enemy->hulk_bounces >= ship_whole(world, body->shover, STAT_HULK_BOUNCES)) {
        hulk_burst(world, enemy);
        return;
    }
    const Vec2 mirrored =
        vec2_add_scaled(body->velocity, normal, speed - vec2_dot(body->velocity, normal));
    body->velocity = vec2_scale(vec2_normalize(mirrored), BOUNCE_SPEED);
    body->knocks = 0;
    enemy->hulk_bounces++;
    slam_renew_flight(body);
}

// The nearest that is ahead of it and in the open, and is not flying too.
static const Enemy *quarry_of(const World *world, const Body *hulk) {
    const Enemy *nearest = NULL;
    float reach = HOMING_REACH;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *other = &world->enemies.items[i];
        const Vec2 offset = vec2_sub(other->body.shape.center, hulk->shape.center);
        if (enemy_is_present(other) && other->hp > 0 && other->body.shoved == 0 &&
            vec2_length_squared(offset) < reach * reach && vec2_dot(offset, hulk->velocity) > 0 &&
            world_line_is_clear(world, BLOCKS_SHOVED, hulk->shape.center,
                                other->body.shape.center)) {
            nearest = other;
            reach = vec2_length(offset);
        }
    }
    return nearest;
}

void hulk_steer(const World *world, Enemy *enemy) {
    Body *body = &enemy->body;
    if (!enemy_is_hulk(enemy) || body->shover == NO_PLAYER)
        return;
    const float most = ship_stat(world, body->shover, STAT_HULK_HOMING);
    const Enemy *quarry = most > 0 ? quarry_of(world, body) : NULL;
    if (!quarry)
        return;
    const Vec2 offset = vec2_sub(quarry->body.shape.center, body->shape.center);
    const float turn =
        angle_of(vec2(vec2_dot(body->velocity, offset), vec2_cross(body->velocity, offset)));
    body->velocity = vec2_rotate(body->velocity, clamp_float(turn, -most, most));
}

void hulk_burst(World *world, Enemy *enemy) {
    if (enemy->alive && enemy_is_hulk(enemy))
        enemy_kill(world, enemy, enemy->attacker, enemy->body.shover != NO_PLAYER);
}
