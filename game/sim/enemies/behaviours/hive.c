// Breeds until it is destroyed, while a target is near and its brood is not complete.
#include "sim/enemies/tactics.h"

#define ALERT_RANGE (20 * TILE)

enum { BROOD_LITTERS = 4 };

static int count_brood(const World *world, const Enemy *hive) {
    int count = 0;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *other = &world->enemies.items[i];
        count += other->alive && world_enemy(world, other->parent) == hive;
    }
    return count;
}

void hive_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    const EnemyDef *def = enemy_def(world, enemy);
    const int litter = max_int(1, def->shots + by_difficulty(world, -1, 0, 1));
    tactics_halt(enemy);
    enemy->mark = enemy->body.shape.center;
    if (enemy->state == ENEMY_MOVING && enemy->timer == 0) {
        const bool breeds = def->spawns != NO_KIND && target->distance < ALERT_RANGE &&
                            count_brood(world, enemy) < litter * BROOD_LITTERS;
        if (!tactics_wind_up(world, enemy, breeds))
            enemy_enter(enemy, ENEMY_MOVING, TICKS_PER_SECOND / 2);
    }
    if (!tactics_is_wound_up(enemy))
        return;
    const float first = rng_float(&world->progress.rng, 0, 360);
    for (int i = 0; i < litter && def->spawns != NO_KIND; i++) {
        const Vec2 outward = angle_vector(first + 360 * (float)i / (float)litter);
        enemy_add_child(world, enemy, def->spawns,
                        vec2_scale(outward, enemy->body.shape.half.x + TILE / 3),
                        TICKS_PER_SECOND / 6);
    }
    tactics_reload(world, enemy);
}
