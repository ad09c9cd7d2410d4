#include "sim/enemies/hulk.h"

#include "sim/enemies/enemy.h"
#include "sim/query.h"
#include "sim/ships/feed.h"
#include "sim/state/emit.h"

#define LEAST_SPEED 9.5f // enough to cross a room

void hulk_begin(World *world, Enemy *enemy) {
    Body *body = &enemy->body;
    const int player = body->shover;
    if (body->knocks > 0 && vec2_length(body->velocity) < LEAST_SPEED)
        body->velocity = vec2_scale(vec2_normalize(body->velocity), LEAST_SPEED);
    enemy_set_state(enemy, ENEMY_MOVING, 0);
    enemy->stunned = enemy->burning = enemy->warded = 0;
    if (player != NO_PLAYER)
        feed_dash(world, player); // at once, so that the ship need not wait for the burst
    emit_event(world, (Event){.type = EVENT_HULK,
                              .position = enemy->body.shape.center,
                              .direction = enemy->body.velocity,
                              .amount = enemy->body.shape.half.x,
                              .kind = enemy->kind,
                              .player = player});
}

void hulk_burst(World *world, Enemy *enemy) {
    if (enemy->alive && enemy_is_hulk(enemy))
        enemy_kill(world, enemy, enemy->attacker, enemy->body.shover != NO_PLAYER);
}
