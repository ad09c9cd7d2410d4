// Spawns batches of enemies while a target is near, up to a limit on its living children.
#include "sim/enemies/brood.h"
#include "sim/enemies/tactics.h"

#define ALERT_RANGE (20 * TILE)

void hive_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    const EnemyDef *def = enemy_def(world, enemy);
    const int batch = max_int(1, def->shots + by_difficulty(world, -1, 0, 1));
    tactics_halt(enemy);
    enemy->mark = enemy->body.shape.center;
    if (enemy->state == ENEMY_MOVING && enemy->timer == 0) {
        const bool breeds = def->spawns != NO_KIND && target->distance < ALERT_RANGE &&
                            brood_size(world, enemy) < batch * HIVE_BATCHES;
        if (!tactics_wind_up(world, enemy, breeds))
            enemy_set_state(enemy, ENEMY_MOVING, TICKS_PER_SECOND / 2);
    }
    if (!tactics_is_wound_up(enemy))
        return;
    const float first = rng_float(&world->progress.rng, 0, 360);
    for (int i = 0; i < batch && def->spawns != NO_KIND; i++) {
        const Vec2 outward = angle_vector(first + 360 * (float)i / (float)batch);
        const Vec2 offset = vec2_scale(outward, enemy->body.shape.half.x + TILE / 3);
        enemy_add_child(world, enemy, (Birth){offset, TICKS_PER_SECOND / 6, batch});
    }
    tactics_reload(world, enemy);
}
