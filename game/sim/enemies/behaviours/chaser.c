// Finds its way around the walls to ram. On hard it cuts its target off.
#include "sim/enemies/tactics.h"

#define MAX_LEAD_TICKS 30.0f

void chaser_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    Vec2 way = tactics_path_direction(world, enemy, target);
    if (enemy->clear_way && world->setup.difficulty == DIFFICULTY_HARD) {
        const float ticks = min_float(MAX_LEAD_TICKS, target->distance / 6);
        way = vec2_direction(enemy->body.shape.center, tactics_lead(target, ticks));
    }
    tactics_steer(world, enemy, way);
    tactics_face(world, enemy, way);
}
