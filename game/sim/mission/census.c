#include "sim/mission/census.h"

#include <string.h>

#include "sim/mission/waves.h"
#include "sim/query.h"

void census_create(World *world) {
    world->scratch.census = NEW_ARRAY(NameCensus, world->level->names.count);
}

void census_free(World *world) {
    free(world->scratch.census);
}

void census_note_ship_in(World *world, int name, int player) {
    world->scratch.census[name].entered = true;
    world->scratch.census[name].player = player;
}

static void count_living(World *world, int index) {
    const LevelObject *object = world_object(world, index);
    if (object->name != NO_NAME)
        world->scratch.census[object->name].living++;
    if (object->wave != NO_NAME && object->class == OBJECT_ENEMY &&
        !world->defs->enemies[object->kind].practice)
        world->scratch.census[object->wave].living++;
}

void census_take(World *world) {
    for (int i = 0; i < world->enemies.count; i++)
        if (world->enemies.items[i].alive)
            count_living(world, world->enemies.items[i].object);
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        const int name = world_object(world, obstacle->object)->name;
        if (obstacle->alive && obstacle->max_hp > 0)
            count_living(world, obstacle->object);
        if (obstacle->active && name != NO_NAME &&
            obstacle_traits(world, obstacle)->contact == CONTACT_PRESSED)
            world->scratch.census[name].pressed = true;
    }
    const ObjectIndices *in_waves = wave_objects(world);
    for (int i = 0; i < in_waves->count; i++) {
        const int index = in_waves->items[i];
        if (world->spawns[index].remaining > 0 ||
            world->names[world_object(world, index)->wave].spawned == 0)
            count_living(world, index);
    }
}

void census_clear(World *world) {
    memset(world->scratch.census, 0, (size_t)world->level->names.count * sizeof(NameCensus));
}

const NameCensus *census_of(const World *world, int name) {
    return &world->scratch.census[name];
}
