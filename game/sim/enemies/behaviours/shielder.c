// Advances behind its armour, which turns too slowly to follow a ship that circles it.
// From behind it, it fires a fan that widens with the difficulty.
#include "sim/enemies/tactics.h"

#define FAN_STEP 16.0f
#define FIRING_RANGE (8 * TILE)

void shielder_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    tactics_keep_range(world, enemy, target, 0);
    tactics_face(world, enemy, enemy->sees ? target->direction : enemy->body.velocity);
    enemy->mark = target->position;
    const int shots = enemy_def(world, enemy)->shots + by_difficulty(world, -2, 0, 2);
    tactics_wind_up(world, enemy, shots > 0 && enemy->sees && target->distance < FIRING_RANGE);
    if (tactics_is_wound_up(enemy)) {
        tactics_fire(world, enemy,
                     (Volley){.count = shots, .degrees = enemy->facing, .step = FAN_STEP});
        tactics_reload(world, enemy);
    }
}
