// Lobs shells over the walls at a marked spot. It needs no line of sight, so cover is not enough.
// On hard a second shell falls where its target is heading.
#include "sim/enemies/hazard.h"
#include "sim/enemies/tactics.h"

#define BLAST_RADIUS 50.0f
#define REACH_BEYOND_RANGE (4 * TILE)

void mortar_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    const EnemyDef *def = enemy_def(world, enemy);
    const bool in_reach = target->distance < def->range + REACH_BEYOND_RANGE;
    if (enemy->state == ENEMY_MOVING && (enemy->sees || !in_reach))
        tactics_keep_range(world, enemy, target, 0);
    else
        tactics_halt(enemy);
    tactics_face(world, enemy, target->direction);
    enemy->mark = target->position;
    tactics_wind_up(world, enemy, in_reach);
    if (!tactics_is_wound_up(enemy))
        return;
    const int flight = by_difficulty(world, 85, 62, 56);
    const int shells = def->shots + by_difficulty(world, 0, 0, 1);
    const WallFilter walls = world_walls(world, BLOCKS_SHOTS);
    for (int i = 0; i < shells; i++) {
        // Keep the shell out of the walls, which would block its blast.
        const Vec2 lead =
            vec2_sub(tactics_lead(target, (float)(i * flight) / (float)shells), target->position);
        const Shape shell = shape_circle(target->position, HURT_RADIUS);
        hazard_lob(world, enemy, walls_move(&walls, &shell, lead).center, BLAST_RADIUS, flight);
    }
    tactics_reload(world, enemy);
}
