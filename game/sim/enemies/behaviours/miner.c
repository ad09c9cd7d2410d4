// Circles its target and leaves mines on the way. On hard it slides them toward the target.
#include "sim/enemies/tactics.h"
#include "sim/fixtures/obstacle.h"
#include "sim/mission/bounty.h"
#include "sim/mission/obstructions.h"
#include "sim/mission/spawn_room.h"
#include "sim/state/emit.h"
#include "sim/state/free_slots.h"

#define TOSS_SPEED 8.0f

static void lay(World *world, Enemy *enemy, const EnemyTarget *target) {
    const int kind = enemy_def(world, enemy)->lays;
    // Only what can be moved can be laid: the fixed obstacles are settled when the level begins.
    if (kind == NO_KIND || world->defs->obstacles[kind].mass == 0)
        return;
    const Shape shape = shape_at(world->defs->obstacles[kind].shape, enemy->body.shape.center);
    const bool tossed = world->setup.difficulty == DIFFICULTY_HARD;
    const Vec2 way = tossed ? target->direction : vec2_negate(angle_vector(enemy->facing));
    const SpawnRequest request = {.shape = shape,
                                  .offset =
                                      vec2_scale(way, enemy->body.shape.half.x + shape.half.x + 1),
                                  .layers = BLOCKS_WALKERS,
                                  .solid = true};
    Vec2 spot;
    if (!slot_is_free(world, STOCK_OBSTACLES, PRIORITY_LOW) ||
        spawn_find_room(world, &request, &spot) != SPAWN_FOUND)
        return;
    Obstacle *mine = obstacle_add(world, kind, shape_at(shape, spot), NO_OBJECT);
    obstructions_add_obstacle(world, mine);
    mine->worthless = bounty_for_birth(enemy, 1) == WORTH_NOTHING;
    mine->body.velocity = vec2_scale(way, tossed ? TOSS_SPEED : 0);
    emit_event_at(world, EVENT_MINE_LAID, mine->body.shape.center, kind);
}

void miner_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    tactics_keep_range(world, enemy, target, 1);
    tactics_face(world, enemy, enemy->body.velocity);
    enemy->mark = enemy->body.shape.center;
    tactics_wind_up(world, enemy, enemy->sees);
    if (tactics_is_wound_up(enemy)) {
        lay(world, enemy, target);
        tactics_reload(world, enemy);
    }
}
