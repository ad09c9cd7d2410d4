#include "sim/mission/arrival.h"

#include "base/math/angle.h"
#include "sim/enemies/enemy.h"
#include "sim/enemies/patrol.h"
#include "sim/enemies/plating.h"
#include "sim/fixtures/ferry.h"
#include "sim/fixtures/obstacle.h"
#include "sim/mission/obstructions.h"
#include "sim/mission/spawn_room.h"
#include "sim/query.h"
#include "sim/ships/pickup.h"
#include "sim/state/free_slots.h"

#define SCATTER (0.75f * TILE) // how far from their spot the enemies of one object appear
#define PACK_SPACING 1.3f      // radii
#define GOLDEN_ANGLE 137.50776f
#define DISTANCE_FROM_LEADER (5 * TILE)

// What is awaited and finds no room tries near the leading ship after a while, and in the end is
// left out, so that the level can still be won.
enum {
    PATIENCE_TICKS = 10 * TICKS_PER_SECOND,
    GIVE_UP_TICKS = 60 * TICKS_PER_SECOND,
    MOST_PLACED = 999999999,
    LARGEST_PACK = 256,
};

static void add(World *world, int index, Vec2 spot, int warning_ticks, ArrivalTerms terms) {
    const LevelObject *object = world_object(world, index);
    if (object->class == OBJECT_ENEMY) {
        Enemy *enemy = enemy_add(world, object->kind, spot, index, warning_ticks, terms.priority);
        if (object->hp > 0) // scaled as its definition's health would be
            enemy->hp = enemy->max_hp = object->hp * (enemy->max_hp / enemy_def(world, enemy)->hp);
        if (object->plating > 0)
            plating_fit(world, enemy, object->plating);
        enemy->asleep = object->asleep;
        enemy->worth = terms.pays ? WORTH_FULL : WORTH_NOTHING;
        patrol_begin(world, enemy);
        obstructions_add_enemy(world, enemy);
    } else if (object->class == OBJECT_OBSTACLE) {
        Obstacle *obstacle =
            obstacle_add(world, object->kind, shape_at(object->shape, spot), index);
        obstacle->worthless = !terms.pays;
        obstructions_add_obstacle(world, obstacle);
    } else if (object->class == OBJECT_PICKUP && (terms.pays || object->kind != PICKUP_SCRAP)) {
        const PickupKind kind = (PickupKind)object->kind;
        const int detail = kind == PICKUP_WEAPON ? object->weapon
                           : kind == PICKUP_KEY  ? (int)object->color
                                                 : 0;
        pickup_add(world, kind, detail, spot, index);
    }
}

static bool has_slot(World *world, const LevelObject *object, Priority priority) {
    const Stock stock = object->class == OBJECT_ENEMY      ? STOCK_ENEMIES
                        : object->class == OBJECT_OBSTACLE ? STOCK_OBSTACLES
                                                           : STOCK_PICKUPS;
    return slot_is_free(world, stock, priority);
}

void arrival_at_start(World *world, int index) {
    add(world, index, world_object(world, index)->shape.center, 0,
        (ArrivalTerms){.priority = PRIORITY_NEEDED, .pays = true});
}

static Vec2 random_offset(World *world, float length) {
    return vec2_scale(angle_vector(rng_float(&world->progress.rng, 0, 360)), length);
}

// A sunflower's spiral, which packs any number of circles evenly.
static Vec2 place_in_pack(int place, float radius) {
    place %= LARGEST_PACK;
    return vec2_scale(angle_vector(GOLDEN_ANGLE * (float)place),
                      PACK_SPACING * radius * sqrtf((float)place + 0.5f));
}

static SpawnRequest request_for(World *world, int index) {
    const LevelObject *object = world_object(world, index);
    SpawnRequest request = {.shape = object->shape,
                            .layers = BLOCKS_WALKERS,
                            .solid = object->class == OBJECT_OBSTACLE};
    if (object->class == OBJECT_ENEMY) {
        const EnemyDef *def = &world->defs->enemies[object->kind];
        request = spawn_request_for_enemy(def, object->shape.center);
        if (object->together)
            request.offset =
                place_in_pack(world->spawns[index].remaining - 1, request.shape.half.x);
        else if (def->mass > 0 && world->spawns[index].remaining > 1)
            request.offset = random_offset(world, SCATTER);
    }
    request.shape.center = ferries_locate(world, request.shape.center);
    request.can_wait = true;
    return request;
}

bool arrival_in_wave(World *world, int index, ArrivalTerms terms) {
    SpawnState *spawn = &world->spawns[index];
    if (!has_slot(world, world_object(world, index), terms.priority))
        return false;
    SpawnRequest request = request_for(world, index);
    Vec2 spot;
    SpawnResult result = spawn_find_room(world, &request, &spot);
    if (result == SPAWN_NO_ROOM && spawn->waited >= PATIENCE_TICKS) {
        request.shape.center = world->players[world->progress.leader].body.shape.center;
        request.offset = random_offset(world, DISTANCE_FROM_LEADER);
        request.can_wait = false;
        if (spawn_find_room(world, &request, &spot) == SPAWN_FOUND)
            result = SPAWN_FOUND;
    }
    if (result == SPAWN_LATER)
        return false;

    spawn->countdown = STREAM_TICKS;
    if (result == SPAWN_FOUND) {
        add(world, index, spot, SPAWN_TICKS, terms);
        spawn->countdown = stream_ticks(world_object(world, index));
        spawn->remaining--;
        spawn->placed = min_int(spawn->placed + 1, MOST_PLACED);
        spawn->waited = min_int(spawn->waited, PATIENCE_TICKS); // the next need not wait again
    } else if (result == SPAWN_NO_ROOM && terms.awaited) {
        spawn->waited += STREAM_TICKS;
        if (spawn->waited >= GIVE_UP_TICKS)
            spawn->remaining = 0;
    }
    if (spawn->remaining == 0)
        spawn->waited = 0;
    return true;
}
