// Winds up and rushes in a straight line. A wall at the end of the rush hurts and stuns it; on hard
// the crash throws out a ring of bullets.
#include "sim/enemies/tactics.h"
#include "sim/state/emit.h"

#define CRASH_DAMAGE 9.0f
#define CRASH_REBOUND 2.5f
#define RUSH_LENGTH (11 * TILE)

enum { COMMITTED_TICKS = 20 }; // the end of the wind-up, when it no longer turns

static void crash(World *world, Enemy *enemy) {
    const Vec2 back = vec2_negate(angle_vector(enemy->facing));
    const Vec2 point = contact_point(&enemy->body.shape, back);
    const int credited = world_nearest_player(world, point);
    enemy->body.velocity = vec2_scale(back, CRASH_REBOUND);
    if (world->setup.difficulty == DIFFICULTY_HARD)
        tactics_fire(world, enemy,
                     (Volley){.count = 8, .degrees = enemy->facing, .step = 45, .speed = 2.2f});
    tactics_reload(world, enemy);
    enemy_stun(world, enemy, by_difficulty(world, 150, 110, 80));
    emit_event(world, (Event){.type = EVENT_SLAM,
                              .position = point,
                              .direction = back,
                              .amount = CRASH_DAMAGE,
                              .kind = NO_KIND,
                              .player = credited});
    enemy_damage(world, enemy, 0,
                 (Damage){CAUSE_SLAM, CRASH_DAMAGE, credited, point, vec2_negate(back)});
}

void charger_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    const EnemyDef *def = enemy_def(world, enemy);
    const float speed = scaled_shot_speed(world, def->shot_speed);
    const Vec2 ahead = angle_vector(enemy->facing);
    if (enemy->state == ENEMY_MOVING) {
        const Vec2 way = tactics_path_direction(world, enemy, target);
        tactics_steer(world, enemy, way);
        tactics_face(world, enemy, way);
        tactics_wind_up(world, enemy, enemy->clear_way && target->distance < def->range);
    } else if (enemy->state == ENEMY_WINDUP) {
        tactics_halt(enemy);
        if (enemy->timer > COMMITTED_TICKS)
            tactics_face(world, enemy, target->direction);
        if (enemy->timer == 0) {
            enemy_set_state(enemy, ENEMY_ATTACKING, round_int(RUSH_LENGTH / speed));
            enemy->body.velocity = vec2_scale(ahead, speed);
        }
    } else if (vec2_dot(enemy->body.velocity, ahead) < speed / 2) { // the last move was stopped
        crash(world, enemy);
    } else if (enemy->timer == 0) {
        tactics_reload(world, enemy);
    } else {
        enemy->body.velocity = vec2_scale(ahead, speed);
    }
    if (enemy->state == ENEMY_WINDUP) {
        enemy->telegraph = TELEGRAPH_RUSH;
        enemy->mark =
            vec2_add_scaled(enemy->body.shape.center, angle_vector(enemy->facing), RUSH_LENGTH);
    }
}
