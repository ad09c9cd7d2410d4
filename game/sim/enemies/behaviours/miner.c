// Circles its target and leaves mines on the way. On hard it slides them toward the target.
#include "sim/enemies/tactics.h"
#include "sim/fixtures/obstacle.h"
#include "sim/state/emit.h"

#define TOSS_SPEED 8.0f

static void lay(World *world, const Enemy *enemy, const EnemyTarget *target) {
    const int kind = enemy_def(world, enemy)->lays;
    // Only what can be moved can be laid: the fixed obstacles are settled when the level begins.
    if (kind == NO_KIND || world->defs->obstacles[kind].mass == 0)
        return;
    const Vec2 position = enemy->body.shape.center;
    Obstacle *mine = obstacle_add(
        world, kind, shape_at(world->defs->obstacles[kind].shape, position), NO_OBJECT);
    if (!mine)
        return;
    const bool tossed = world->setup.difficulty == DIFFICULTY_HARD;
    const Vec2 way = tossed ? target->direction : vec2_negate(angle_vector(enemy->facing));
    body_displace(world, obstacle_ref(world, mine),
                  vec2_scale(way, enemy->body.shape.half.x + mine->body.shape.half.x + 1));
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
