// Fixed. Fires two fans and then a ring; on hard each has a slower one in its gaps.
#include "sim/enemies/tactics.h"

#define FAN_STEP 13.0f
#define SLOWER 0.72f

void turret_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    const EnemyDef *def = enemy_def(world, enemy);
    tactics_halt(enemy);
    if (enemy->sees)
        tactics_face(world, enemy, target->direction);
    enemy->mark = target->position;
    tactics_wind_up(world, enemy, enemy->sees);
    if (!tactics_is_wound_up(enemy))
        return;
    const int shots = max_int(1, def->shots + by_difficulty(world, -2, 0, 0));
    const bool ring = enemy->volley % 3 == 2;
    Volley volley = {.count = ring ? 3 * shots : shots, .degrees = enemy->facing};
    volley.step = ring ? 360 / (float)volley.count : FAN_STEP;
    tactics_fire(world, enemy, volley);
    if (world->setup.difficulty == DIFFICULTY_HARD) {
        volley.speed = def->shot_speed * SLOWER;
        if (ring)
            volley.degrees += volley.step / 2;
        else
            volley.count--;
        tactics_fire(world, enemy, volley);
    }
    tactics_reload(world, enemy);
}
