// Fires rotating rings at a fixed interval, whether or not it sees a target. On easy they have
// wider gaps.
#include "sim/enemies/tactics.h"

void sprinkler_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    (void)target;
    const EnemyDef *def = enemy_def(world, enemy);
    tactics_halt(enemy);
    enemy->facing = angle_wrap(enemy->facing + def->turn * (float)enemy->side);
    enemy->mark = enemy->body.shape.center;
    tactics_wind_up(world, enemy, true);
    // Only the first ring has a wind-up. The steady rhythm is warning enough for the rest.
    if (enemy->state != ENEMY_MOVING && enemy->timer == 0 && def->shots > 0) {
        const int shots = def->shots - by_difficulty(world, def->shots / 2, 0, 0);
        tactics_fire(
            world, enemy,
            (Volley){.count = shots, .degrees = enemy->facing, .step = 360 / (float)shots});
        enemy_set_state(enemy, ENEMY_ATTACKING, scaled_reload(world, def->reload));
    }
}
