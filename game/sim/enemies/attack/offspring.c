#include "sim/enemies/attack/offspring.h"

#include "sim/enemies/brood.h"
#include "sim/fixtures/obstacle.h"
#include "sim/mission/bounty.h"
#include "sim/mission/obstructions.h"
#include "sim/mission/spawn_room.h"
#include "sim/state/emit.h"
#include "sim/state/free_slots.h"

#define SUMMON_ARC 240.0f
#define PACK_TURN 137.5f

enum { BIRTH_WORK = 100, HATCH_TICKS = TICKS_PER_SECOND / 6 };

// In a crowded place, one search for room tries hundreds of spots.
enum { MAX_PROBES = 65536 };

bool offspring_spend(const Fight *fight) {
    return spawn_probes(fight->world) < MAX_PROBES && fight_spend(fight, BIRTH_WORK);
}

static int child_kind(const Fight *fight, const Step *step) {
    return step->kind != NO_KIND ? step->kind : enemy_def(fight->world, fight->enemy)->spawns;
}

static int children_of_kind(const Fight *fight, int kind) {
    const World *world = fight->world;
    const int all = brood_size(fight->world, fight->enemy);
    if (enemy_def(world, fight->enemy)->output.child_kinds == 1 ||
        !fight_spend(fight, world->enemies.count))
        return all;
    int count = 0;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *child = &world->enemies.items[i];
        count += child->alive && child->kind == kind &&
                 world_enemy(world, child->parent) == fight->enemy;
    }
    return count;
}

void offspring_summon(const Fight *fight, const Step *step) {
    const int kind = child_kind(fight, step);
    if (kind == NO_KIND)
        return;
    const int batch =
        scaled_count(fight->world, round_int(step_parameter(fight, step, PARAM_COUNT, 1)));
    const int missing = batch - children_of_kind(fight, kind);
    const float distance =
        step_parameter(fight, step, PARAM_DISTANCE, fight->enemy->body.shape.half.x + 2 * TILE);
    const float away =
        angle_of(vec2_sub(fight->target->position, fight->enemy->body.shape.center)) + 180;
    const float middle = away + angle_wrap(step_parameter(fight, step, PARAM_ANGLE, 0));
    const float radius = step_parameter(fight, step, PARAM_RADIUS, 0);
    const float arc = step_parameter(fight, step, PARAM_SPREAD, radius > 0 ? 0 : SUMMON_ARC);
    for (int i = 0; i < missing && offspring_spend(fight); i++) {
        const float degrees = middle + arc * (((float)i + 0.5f) / (float)missing - 0.5f);
        Vec2 offset = vec2_scale(angle_vector(degrees), distance);
        if (radius > 0) // a sunflower's pattern fills the circle evenly
            offset = vec2_add_scaled(offset, angle_vector(PACK_TURN * (float)i),
                                     radius * sqrtf((float)i / (float)batch));
        enemy_add_child(fight->world, fight->enemy, (Birth){kind, offset, SPAWN_TICKS, batch});
    }
}

void offspring_breed(const Fight *fight, const Step *step) {
    World *world = fight->world;
    Enemy *parent = fight->enemy;
    const int kind = child_kind(fight, step);
    const int batch = round_int(step_parameter(fight, step, PARAM_COUNT, 1));
    const int most =
        round_int(step_parameter(fight, step, PARAM_MAX, (float)(DEFAULT_BREED_BATCHES * batch)));
    if (kind == NO_KIND || children_of_kind(fight, kind) >= most)
        return;
    const float first = rng_float(&world->progress.rng, 0, 360);
    for (int i = 0; i < batch && offspring_spend(fight); i++) {
        const Vec2 outward = angle_vector(first + 360 * (float)i / (float)batch);
        const Vec2 offset = vec2_scale(outward, parent->body.shape.half.x + TILE / 3);
        enemy_add_child(world, parent, (Birth){kind, offset, HATCH_TICKS, batch});
    }
}

void offspring_lay(const Fight *fight, const Step *step) {
    World *world = fight->world;
    Enemy *enemy = fight->enemy;
    const int kind = step->kind != NO_KIND ? step->kind : enemy_def(world, enemy)->lays;
    if (kind == NO_KIND || !offspring_spend(fight))
        return;
    const Shape shape = shape_at(world->defs->obstacles[kind].shape, enemy->body.shape.center);
    const float speed = step_parameter(fight, step, PARAM_SPEED, 0) / TICKS_PER_SECOND;
    const Vec2 way =
        speed > 0 ? fight->target->direction : vec2_negate(angle_vector(enemy->facing));
    const SpawnRequest request = {.shape = shape,
                                  .offset =
                                      vec2_scale(way, enemy->body.shape.half.x + shape.half.x + 1),
                                  .layers = BLOCKS_WALKERS,
                                  .solid = true};
    Vec2 spot;
    if (!slot_is_free(world, STOCK_OBSTACLES, PRIORITY_LOW) ||
        spawn_find_room(world, &request, &spot) != SPAWN_FOUND)
        return;
    Obstacle *laid = obstacle_add(world, kind, shape_at(shape, spot), NO_OBJECT);
    obstructions_add_obstacle(world, laid);
    laid->worthless = bounty_for_birth(enemy, 1) == WORTH_NOTHING;
    laid->body.velocity = vec2_scale(way, speed);
    emit_event_at(world, EVENT_MINE_LAID, laid->body.shape.center, kind);
}
