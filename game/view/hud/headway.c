#include "view/hud/headway.h"

#include "level/objects.h"
#include "level/wave_plan.h"
#include "sim/mission/waves.h"
#include "sim/query.h"

// A wave is larger for more ships.
static float size_of(const World *world, const LevelObject *object) {
    return object->class == OBJECT_ENEMY && object->wave != NO_NAME
               ? (float)wave_copies(world->defs, object, 0, world->setup.player_count)
               : 1;
}

static float share_of_targets(const World *world) {
    float total = 0;
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *object = world_object(world, i);
        if (object_is_in_play(world, object) && object_must_die(world->level, world->defs, object))
            total += size_of(world, object);
    }
    float left = (float)world->progress.remaining;
    const ObjectIndices *in_waves = wave_objects(world);
    for (int i = 0; i < in_waves->count; i++) {
        const LevelObject *object = world_object(world, in_waves->items[i]);
        if (wave_is_awaited(world, object->wave) &&
            object_must_die(world->level, world->defs, object))
            left += size_of(world, object);
    }
    return total > 1 ? clamp_float(1 - left / total, 0, 1) : -1;
}

static float share_of_waves(const World *world) {
    float total = 0, left = 0;
    const ObjectIndices *in_waves = wave_objects(world);
    for (int i = 0; i < in_waves->count; i++) {
        const LevelObject *object = world_object(world, in_waves->items[i]);
        const bool awaited = wave_is_awaited(world, object->wave);
        if (object->class != OBJECT_ENEMY || (!awaited && world->names[object->wave].spawned == 0))
            continue;
        total += size_of(world, object);
        left +=
            awaited ? size_of(world, object) : (float)world->spawns[in_waves->items[i]].remaining;
    }
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive && enemy->hp > 0 && world_object(world, enemy->object)->wave != NO_NAME &&
            enemy_is_original(world, enemy))
            left++;
    }
    return total > 0 ? clamp_float(1 - left / total, 0, 1) : -1;
}

float headway_of(const World *world, bool waves_end) {
    const Level *level = world->level;
    const int ticks_left = world_ticks_left(world);
    if (level->goal == GOAL_NONE || (world->progress.exit_open && level->goal != GOAL_EXIT))
        return -1;
    if (ticks_left >= 0)
        return 1 - (float)ticks_left / (float)max_int(level->time, 1);
    if (level->goal == GOAL_DESTROY)
        return share_of_targets(world);
    return waves_end && world->progress.wave_count > 1 ? share_of_waves(world) : -1;
}
