// A rubber enemy takes no harm from a slam. It coils against the wall, and springs back at the
// nearest ship, still a shoved body that bowls over its friends. A shove before it has come to rest
// leaves it spent, and the slam that follows tells.
#include "base/math/angle.h"
#include "sim/contact/slam.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/enemy.h"
#include "sim/mission/difficulty.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"

#define RETURN_LENGTH (14 * TILE)
#define RETURNED_FACTOR 3.0f

enum { AIM_LOCK_TICKS = 16, DIZZY_TICKS = 45, LONGEST_RETURN_TICKS = 180 };

static void come_to_rest(Enemy *enemy) {
    enemy->rebound = REBOUND_READY;
    enemy->body.shoved = 0;
    enemy->body.velocity = vec2(0, 0);
    enemy->stunned = max_int(enemy->stunned, DIZZY_TICKS);
    enemy_set_state(enemy, ENEMY_MOVING, 0);
}

static void aim(const World *world, Enemy *enemy) {
    const Vec2 at = enemy->body.shape.center;
    const int ship = world_nearest_player(world, at);
    if (ship != NO_PLAYER && enemy->timer > AIM_LOCK_TICKS)
        enemy->facing = angle_of(vec2_sub(world->players[ship].body.shape.center, at));
    enemy->mark = vec2_add_scaled(at, angle_vector(enemy->facing), RETURN_LENGTH);
}

// The bodies that it bowls over neither slow it nor turn it from the lane that it showed.
static void fly(const World *world, Enemy *enemy) {
    if (enemy->body.bounces > 0)
        enemy->facing = angle_of(enemy->body.velocity);
    enemy->body.velocity = vec2_scale(angle_vector(enemy->facing), enemy_rush_speed(world, enemy));
    slam_renew_flight(&enemy->body);
}

static void coil(World *world, Enemy *enemy) {
    enemy->body.shoved = 0; // the rest of a break does not knock it off the wall
    enemy->body.velocity = vec2(0, 0);
    aim(world, enemy);
    if (enemy->timer > 0)
        return;
    const float speed = max_float(enemy_rush_speed(world, enemy), 1);
    enemy->rebound = REBOUND_RETURNING;
    enemy->body.knocks = enemy->body.bounces = enemy->stunned = 0;
    enemy_set_state(enemy, ENEMY_ATTACKING,
                    min_int(round_int(RETURN_LENGTH / speed), LONGEST_RETURN_TICKS));
    fly(world, enemy);
    emit_event_at(world, EVENT_SPRUNG, enemy->body.shape.center, enemy->kind);
}

bool rebound_update(World *world, Enemy *enemy) {
    if (enemy->rebound == REBOUND_SPENT || enemy->hp == 0) {
        if (enemy->body.shoved == 0 || enemy->hp == 0)
            enemy->rebound = REBOUND_READY;
        return false;
    }
    count_down(&enemy->timer);
    if (enemy->rebound == REBOUND_COILED)
        coil(world, enemy);
    else if (enemy->timer == 0 || enemy->stunned > 0)
        come_to_rest(enemy);
    else
        fly(world, enemy);
    return true;
}

void rebound_on_shove(World *world, BodyRef entity) {
    Enemy *enemy = entity.list == LIST_ENEMIES ? &world->enemies.items[entity.slot] : NULL;
    if (!enemy || enemy->rebound == REBOUND_READY)
        return;
    enemy->rebound = REBOUND_SPENT;
    enemy_set_state(enemy, ENEMY_MOVING, 0);
}

float rebound_strike_factor(const World *world, BodyRef flier) {
    return flier.list == LIST_ENEMIES && world->enemies.items[flier.slot].rebound == REBOUND_SPENT
               ? RETURNED_FACTOR
               : 1;
}

void rebound_on_hard_slam(World *world, BodyRef flier, Vec2 normal) {
    Enemy *enemy = flier.list == LIST_ENEMIES ? &world->enemies.items[flier.slot] : NULL;
    if (!enemy || !enemy->alive || enemy->hp == 0)
        return;
    const int ticks = enemy_abilities(world, enemy)->rebounds;
    if (enemy->rebound == REBOUND_RETURNING) {
        come_to_rest(enemy);
    } else if (ticks > 0 && enemy->rebound == REBOUND_READY && enemy->chilled == 0) {
        enemy->rebound = REBOUND_COILED;
        enemy->facing = angle_of(normal);
        enemy->stunned = 0;
        enemy_set_state(enemy, ENEMY_WINDUP,
                        round_int(scaled_by_difficulty(world, (float)ticks, 130, 100)));
        enemy->telegraph = TELEGRAPH_RUSH;
        coil(world, enemy);
        emit_event_at(world, EVENT_ENEMY_WINDUP, enemy->body.shape.center, enemy->kind);
    }
}
