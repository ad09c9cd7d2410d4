#include "sim/mission/census.h"

#include <string.h>

#include "level/objects.h"
#include "sim/mission/waves.h"
#include "sim/query.h"

typedef struct Census {
    NameCensus *rows; // for NO_NAME, and then for each name
    bool has_bosses;
} Census;

static NameCensus *row_of(const World *world, int name) {
    return &world->scratch.census->rows[name - NO_NAME];
}

static bool brings_boss(const World *world, const LevelObject *object) {
    const int kind = object_enemy_kind(world->defs, object);
    return kind != NO_KIND && world->defs->enemies[kind].boss;
}

void census_create(World *world) {
    Census *census = world->scratch.census = NEW(Census);
    census->rows = NEW_ARRAY(NameCensus, world->level->names.count + 1);
    for (int i = 0; i < world->level->objects.count; i++)
        census->has_bosses |= object_is_in_play(world, world_object(world, i)) &&
                              brings_boss(world, world_object(world, i));
}

void census_free(World *world) {
    free(world->scratch.census->rows);
    free(world->scratch.census);
}

bool census_has_bosses(const World *world) {
    return world->scratch.census->has_bosses;
}

void census_note_ship_in(World *world, int name, int player) {
    row_of(world, name)->entered = true;
    row_of(world, name)->player = player;
}

void census_note_slam(World *world, int object) {
    row_of(world, NO_NAME)->slammed = true;
    row_of(world, world_object(world, object)->name)->slammed = true;
    row_of(world, world_object(world, object)->wave)->slammed = true;
}

// How one of the living is doing.
typedef struct {
    float percent_lost;
    int phase;
    bool to_come;
} Vitals;

static void count_in(NameCensus *row, Vitals vitals) {
    row->living++;
    row->to_come |= vitals.to_come;
    row->percent_lost = max_float(row->percent_lost, vitals.percent_lost);
    row->phase = max_int(row->phase, vitals.phase);
}

static void count_living(const World *world, const LevelObject *object, Vitals vitals) {
    if (object->name != NO_NAME)
        count_in(row_of(world, object->name), vitals);
    if (object->wave != NO_NAME && object->class == OBJECT_ENEMY &&
        !world->defs->enemies[object->kind].practice)
        count_in(row_of(world, object->wave), vitals);
}

static float percent_lost(float hp, float max_hp) {
    return max_hp > 0 ? 100 * (max_hp - hp) / max_hp : 0;
}

// Children keep their ancestor's name alive, but their health is not its health.
static void count_enemy(const World *world, const Enemy *enemy) {
    const LevelObject *object = world_object(world, enemy->object);
    const Vitals vitals = {percent_lost(enemy->hp, enemy->max_hp), enemy->phase + 1, false};
    count_living(world, object, enemy_is_original(world, enemy) ? vitals : (Vitals){0});
    if (enemy_def(world, enemy)->boss)
        count_in(row_of(world, NO_NAME), vitals);
}

static void count_to_come(const World *world, const LevelObject *object) {
    count_living(world, object, (Vitals){.to_come = true});
    row_of(world, NO_NAME)->living += brings_boss(world, object);
}

static void count_obstacle(const World *world, const Obstacle *obstacle) {
    const LevelObject *object = world_object(world, obstacle->object);
    if (obstacle->alive && obstacle->max_hp > 0)
        count_living(world, object,
                     (Vitals){percent_lost(obstacle->hp, obstacle->max_hp), 0, false});
    if (obstacle_has_more_to_spawn(world, obstacle))
        count_to_come(world, object);
    if (obstacle->active && object->name != NO_NAME &&
        obstacle_traits(world, obstacle)->contact == CONTACT_PRESSED)
        row_of(world, object->name)->pressed = true;
}

void census_take(World *world) {
    for (int i = 0; i < world->enemies.count; i++)
        if (world->enemies.items[i].alive)
            count_enemy(world, &world->enemies.items[i]);
    for (int i = 0; i < world->obstacles.count; i++)
        count_obstacle(world, &world->obstacles.items[i]);
    const ObjectIndices *in_waves = wave_objects(world);
    for (int i = 0; i < in_waves->count; i++) {
        const LevelObject *object = world_object(world, in_waves->items[i]);
        if (world->spawns[in_waves->items[i]].remaining > 0 ||
            world->names[object->wave].spawned == 0)
            count_to_come(world, object);
    }
}

void census_clear(World *world) {
    memset(world->scratch.census->rows, 0,
           (size_t)(world->level->names.count + 1) * sizeof(NameCensus));
}

const NameCensus *census_of(const World *world, int name) {
    return row_of(world, name);
}
