// Comes in a weaving crowd that spreads out to surround its target.
#include "sim/enemies/tactics.h"

#define WEAVE_DEGREES_PER_TICK 5
#define STRAIGHT_RANGE (2 * TILE) // from here on it dives straight in

void swarmer_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    Vec2 way = tactics_path_direction(world, enemy, target);
    // Weaving on the spot would keep a blocked crowd from ever coming to rest.
    if (enemy->clear_way && enemy->held == 0 && target->distance > STRAIGHT_RANGE) {
        const int phase = (world->progress.tick + 11 * enemy_handle(world, enemy).slot) % 360;
        const float weave = 0.5f * angle_vector((float)(phase * WEAVE_DEGREES_PER_TICK)).y;
        const float flank = (float)(enemy->side * by_difficulty(world, 0, 3, 6)) / 10;
        way = vec2_normalize(vec2_add_scaled(way, vec2_perp(way), weave + flank));
    }
    tactics_steer(world, enemy, way);
    tactics_face(world, enemy, enemy->held > 0 ? way : enemy->body.velocity);
}
