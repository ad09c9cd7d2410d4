#include "sim/enemies/tactics.h"

#include "sim/enemies/paths.h"
#include "sim/fixtures/obstacle_lists.h"
#include "sim/state/emit.h"
#include "sim/weapons/bullets.h"

#define ACCELERATION 0.2f
#define BRAKING 0.25f
#define RANGE_SLACK 40.0f
#define PROVOKE_RANGE (3 * TILE) // an enemy prefers a ship this near to a core

static const float BULLET_RADII[BULLET_STYLE_COUNT] = {
    [BULLET_ROUND] = 5, [BULLET_NEEDLE] = 3.5f, [BULLET_ORB] = 9};

static EnemyTarget target_at(const Enemy *enemy, const Body *body, int wall) {
    const Vec2 offset = vec2_sub(body->shape.center, enemy->body.shape.center);
    return (EnemyTarget){body->shape.center, body->velocity, vec2_normalize(offset),
                         vec2_length(offset), wall};
}

bool tactics_find_target(const World *world, const Enemy *enemy, EnemyTarget *target) {
    const int player = world_nearest_player(world, enemy->body.shape.center);
    if (player == NO_PLAYER)
        return false;
    *target = target_at(enemy, &world->players[player].body, -1);
    const Obstacle *core = obstacle_nearest_core(world, enemy->body.shape.center, target->distance);
    if (core && target->distance > PROVOKE_RANGE)
        *target = target_at(enemy, &core->body, core->wall);
    return true;
}

void tactics_steer(const World *world, Enemy *enemy, Vec2 direction) {
    const EnemyDef *def = enemy_def(world, enemy);
    const Vec2 wanted = vec2_scale(vec2_limit(direction, 1), scaled_speed(world, def->speed));
    enemy->body.velocity = vec2_approach(enemy->body.velocity, wanted, ACCELERATION);
    enemy->walk = wanted;
    enemy->bound = enemy->sees || !vec2_is_zero(wanted);
}

void tactics_halt(Enemy *enemy) {
    enemy->body.velocity = vec2_approach(enemy->body.velocity, vec2(0, 0), BRAKING);
}

void tactics_face(const World *world, Enemy *enemy, Vec2 direction) {
    if (!vec2_is_zero(direction))
        enemy->facing =
            angle_approach(enemy->facing, angle_of(direction), enemy_def(world, enemy)->turn);
}

Vec2 tactics_path_direction(World *world, const Enemy *enemy, const EnemyTarget *target) {
    if (enemy->clear_way)
        return target->direction;
    const Vec2 way = paths_direction(world, enemy->body.shape.center);
    return vec2_is_zero(way) && enemy->sees ? target->direction : way;
}

void tactics_keep_range(World *world, Enemy *enemy, const EnemyTarget *target, float strafe) {
    const EnemyDef *def = enemy_def(world, enemy);
    if (!enemy->sees || target->distance > def->range + RANGE_SLACK) {
        tactics_steer(world, enemy, tactics_path_direction(world, enemy, target));
        return;
    }
    const Vec2 sideways = vec2_scale(vec2_perp(target->direction), (float)enemy->side);
    const float closer = clamp_float((target->distance - def->range) / RANGE_SLACK, -1, 1);
    tactics_steer(world, enemy,
                  vec2_add_scaled(vec2_scale(sideways, strafe), target->direction, closer));
    enemy->bound = false; // so that those who are still on their way can push past
    const Vec2 from = enemy->body.shape.center;
    const Vec2 ahead = vec2_add_scaled(from, sideways, enemy->body.shape.half.x + TILE / 2);
    if (strafe > 0 && world->progress.tick % 10 == 0 &&
        !world_line_is_clear(world, def->flies ? BLOCKS_FLYERS : BLOCKS_WALKERS, from, ahead))
        enemy->side = -enemy->side;
}

Vec2 tactics_lead(const EnemyTarget *target, float ticks) {
    return vec2_add_scaled(target->position, vec2_limit(target->velocity, PLAYER_SPEED), ticks);
}

bool tactics_wind_up(World *world, Enemy *enemy, bool may_attack) {
    if (enemy->state != ENEMY_MOVING || enemy->timer > 0 || !may_attack)
        return false;
    const int ticks =
        round_int(scaled_by_difficulty(world, (float)enemy_def(world, enemy)->windup, 130, 100));
    enemy_set_state(enemy, ENEMY_WINDUP, ticks);
    emit_event_at(world, EVENT_ENEMY_WINDUP, enemy->body.shape.center, enemy->kind);
    return true;
}

void tactics_reload(World *world, Enemy *enemy) {
    const int ticks = scaled_reload(world, enemy_def(world, enemy)->reload);
    enemy->volley++;
    enemy_set_state(enemy, ENEMY_MOVING,
                    rng_int(&world->progress.rng, ticks - ticks / 8, ticks + ticks / 8));
}

void tactics_fire(World *world, const Enemy *enemy, Volley volley) {
    const Vec2 center = enemy->body.shape.center;
    const Vec2 muzzle = vec2_add(center, volley.offset);
    // A gun that pokes through a wall must not fire on the far side.
    const Vec2 from =
        vec2_is_zero(volley.offset) || world_line_is_clear(world, BLOCKS_SHOTS, center, muzzle)
            ? muzzle
            : center;
    const float speed = scaled_shot_speed(
        world, volley.speed > 0 ? volley.speed : enemy_def(world, enemy)->shot_speed);
    const BulletInfo info = {.life = round_int(ENEMY_BULLET_RANGE / speed),
                             .damage = 1,
                             .weapon = NO_KIND,
                             .style = volley.style,
                             .owner = enemy_handle(world, enemy).slot,
                             .shooter = enemy->kind};
    for (int i = 0; i < volley.count; i++) {
        const float degrees =
            volley.degrees + volley.step * ((float)i - (float)(volley.count - 1) / 2);
        bullets_add(&world->enemy_bullets, from, vec2_scale(angle_vector(degrees), speed),
                    BULLET_RADII[volley.style], info);
    }
    emit_event(world, (Event){.type = EVENT_ENEMY_FIRE,
                              .position = from,
                              .direction = angle_vector(volley.degrees),
                              .amount = (float)volley.count,
                              .kind = enemy->kind,
                              .player = NO_PLAYER});
}
