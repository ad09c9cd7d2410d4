// Keeps its distance, strafes, and fires a burst when it sees its target. On hard, every other
// shot of the burst leads the target.
#include "sim/enemies/tactics.h"

enum { BURST_GAP_TICKS = 8 };

static void fire_burst(World *world, Enemy *enemy, const EnemyTarget *target) {
    if (enemy->timer == 0) {
        enemy->side = -enemy->side;
        tactics_reload(world, enemy);
    } else if (enemy->timer % BURST_GAP_TICKS == 0) {
        float degrees = enemy->facing;
        if (world->setup.difficulty == DIFFICULTY_HARD && enemy->timer / BURST_GAP_TICKS % 2 == 1) {
            const Vec2 lead = tactics_lead(target, target->distance / 6);
            degrees = angle_of(vec2_sub(lead, enemy->body.shape.center));
        }
        tactics_fire(world, enemy, (Volley){.count = 1, .degrees = degrees});
    }
}

void gunner_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    tactics_face(world, enemy, enemy->sees ? target->direction : enemy->body.velocity);
    enemy->mark = target->position;
    if (enemy->state == ENEMY_MOVING)
        tactics_keep_range(world, enemy, target, 0.9f);
    else
        tactics_halt(enemy);
    tactics_wind_up(world, enemy, enemy->sees);
    if (tactics_is_wound_up(enemy)) {
        const int shots =
            max_int(1, enemy_def(world, enemy)->shots + by_difficulty(world, -1, 0, 1));
        enemy_set_state(enemy, ENEMY_ATTACKING, shots * BURST_GAP_TICKS);
    }
    if (enemy->state == ENEMY_ATTACKING)
        fire_burst(world, enemy, target);
}
