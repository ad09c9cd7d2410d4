#include "sim/enemies/tactics.h"

#include "sim/contact/steering.h"
#include "sim/fixtures/obstacle_lists.h"

#define ACCELERATION 0.2f
#define ABOUT_ONE 1.0001f // the length of a unit vector, after rounding
#define RANGE_SLACK 40.0f
#define PROVOKE_RANGE (3 * TILE) // an enemy prefers a ship this near to a core

static EnemyTarget target_at(const Enemy *enemy, const Body *body, int wall) {
    const Vec2 offset = vec2_sub(body->shape.center, enemy->body.shape.center);
    const float distance = vec2_length(offset);
    return (EnemyTarget){body->shape.center, body->velocity,
                         vec2_scale(offset, distance > 0 ? 1 / distance : 0), distance, wall};
}

bool tactics_find_target(const World *world, const Enemy *enemy, EnemyTarget *target) {
    const Vec2 position = enemy->body.shape.center;
    const int player = world_nearest_player(world, position);
    if (player == NO_PLAYER)
        return false;
    *target = target_at(enemy, &world->players[player].body, -1);
    const Obstacle *core = target->distance > PROVOKE_RANGE
                               ? obstacle_nearest_core(world, position, target->distance)
                               : NULL;
    if (core)
        *target = target_at(enemy, &core->body, core->wall);
    return true;
}

static float top_speed(const World *world, const Enemy *enemy) {
    return scaled_speed(world, enemy_phase(world, enemy)->speed);
}

// vec2_limit, without a square root for a vector that is short enough, as most are.
static Vec2 at_most(Vec2 v, float length) {
    return vec2_length_squared(v) <= length * length ? v : vec2_limit(v, length);
}

void tactics_steer(const World *world, Enemy *enemy, Vec2 direction) {
    const Vec2 wanted = vec2_scale(at_most(direction, ABOUT_ONE), top_speed(world, enemy));
    Vec2 *velocity = &enemy->body.velocity;
    if (body_is_unsteady(&enemy->body))
        body_steer_unsteadily(&enemy->body, wanted, ACCELERATION);
    else
        *velocity = vec2_add(*velocity, at_most(vec2_sub(wanted, *velocity), ACCELERATION));
    enemy->walk = wanted;
    enemy->bound = enemy->sees || !vec2_is_zero(wanted);
}

void tactics_halt(Enemy *enemy) {
    body_steer(&enemy->body, vec2(0, 0), ENEMY_BRAKING);
}

Vec2 tactics_path_direction(const World *world, Enemy *enemy, const EnemyTarget *target) {
    if (enemy->clear_way)
        return target->direction;
    const Engine engine = {top_speed(world, enemy), ACCELERATION};
    const Vec2 wanted =
        course_follow(&enemy->course, enemy->body.shape.center, &enemy->body.velocity, engine);
    return vec2_scale(wanted, engine.top_speed > 0 ? 1 / engine.top_speed : 0);
}

void tactics_keep_range(World *world, Enemy *enemy, const EnemyTarget *target, float strafe) {
    const EnemyDef *def = enemy_def(world, enemy);
    const float range = enemy_phase(world, enemy)->range;
    if (!enemy->sees || target->distance > range + RANGE_SLACK) {
        tactics_steer(world, enemy, tactics_path_direction(world, enemy, target));
        return;
    }
    const Vec2 sideways = vec2_scale(vec2_perp(target->direction), (float)enemy->side);
    const float closer = clamp_float((target->distance - range) / RANGE_SLACK, -1, 1);
    const Vec2 inward =
        closer > 0 ? tactics_path_direction(world, enemy, target) : target->direction;
    tactics_steer(world, enemy, vec2_add_scaled(vec2_scale(sideways, strafe), inward, closer));
    enemy->bound = false; // so that those who are still on their way can push past
    const Vec2 from = enemy->body.shape.center;
    const Vec2 ahead = vec2_add_scaled(from, sideways, enemy->body.shape.half.x + TILE / 2);
    if (strafe > 0 && world->progress.tick % 10 == 0 &&
        !world_line_is_clear(world, def->flies ? BLOCKS_FLYERS : BLOCKS_WALKERS, from, ahead))
        enemy->side = -enemy->side;
}

#define LED_SPEED 3.9f // a target that is faster, as in a dash, is led as if it had this speed

Vec2 tactics_lead(const EnemyTarget *target, float ticks) {
    return vec2_add_scaled(target->position, vec2_limit(target->velocity, LED_SPEED), ticks);
}

Vec2 tactics_nearest_axis(Vec2 direction) {
    return fabsf(direction.x) >= fabsf(direction.y) ? vec2(direction.x < 0 ? -1 : 1, 0)
                                                    : vec2(0, direction.y < 0 ? -1 : 1);
}
