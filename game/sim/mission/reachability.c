#include "sim/mission/reachability.h"

#include <string.h>

#include "base/math/angle.h"
#include "sim/enemies/nav.h"
#include "sim/mission/forecast.h"
#include "sim/query.h"
#include "sim/ships/inventory.h"

#define SIGHT_RAY_STEP (TILE / 2)

enum { SIGHT_RAYS = 90, MAX_ROUNDS = 12 };

typedef struct Reachability {
    Nav *nav;
    bool *passable;           // by wall, in the last flood
    bool *reachable_at_start; // by object
    Forecast forecast;
} Reachability;

void reachability_create(World *world) {
    world->scratch.reachability = NEW(Reachability);
    *world->scratch.reachability = (Reachability){
        .nav = nav_create(level_size(world->level), solids_list(world), solids_count(world)),
        .passable = NEW_ARRAY(bool, solids_count(world)),
        .reachable_at_start = NEW_ARRAY(bool, world->level->objects.count),
        .forecast = {.names = NEW_ARRAY(NameForecast, world->level->names.count)},
    };
}

void reachability_free(World *world) {
    Reachability *reach = world->scratch.reachability;
    nav_free(reach->nav);
    free(reach->passable);
    free(reach->reachable_at_start);
    free(reach->forecast.names);
    free(reach);
}

static void flood_from(Reachability *reach, Vec2 point, const bool *passable) {
    const Aabb source = aabb_of_point(point);
    nav_set_absent(reach->nav, passable);
    nav_set_sources(reach->nav, &source, 1);
}

static bool can_open(const World *world, const Obstacle *gate, Gates gates) {
    const Forecast *forecast = &world->scratch.reachability->forecast;
    const LevelObject *object = world_object(world, gate->object);
    const bool predicted = gates != GATES_AS_THEY_ARE;
    const int keys = predicted ? forecast->keys : world->progress.keys;
    return gates == GATES_ALL_OPEN ||
           (predicted && object->name != NO_NAME && forecast->names[object->name].opens) ||
           (obstacle_traits(world, gate)->takes_key && (keys >> object->color & 1));
}

static int flood_once(World *world, Gates gates) {
    Reachability *reach = world->scratch.reachability;
    int shut = 0;
    memcpy(reach->passable, world_walls(world, BLOCKS_WALKERS).absent,
           (size_t)solids_count(world) * sizeof(bool));
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (!obstacle->alive || obstacle->wall < 0 || obstacle_is_open(world, obstacle))
            continue;
        const bool gate = obstacle_traits(world, obstacle)->opens;
        const bool passable = obstacle->max_hp > 0 || (gate && can_open(world, obstacle, gates));
        reach->passable[obstacle->wall] = passable;
        shut += gate && !passable;
    }
    flood_from(reach, world->players[world->progress.leader].body.shape.center, reach->passable);
    return shut;
}

static int flood_optimistically(World *world) {
    forecast_update(&world->scratch.reachability->forecast, world, true);
    return flood_once(world, GATES_OPTIMISTIC);
}

// Flood from the ship, then open each gate whose plate, trigger or key was reached, until nothing
// changes. A gate that waits for something behind it thus stays shut.
static int flood_cautiously(World *world) {
    int shut = flood_once(world, GATES_AS_THEY_ARE);
    for (int round = 0; round < MAX_ROUNDS; round++) {
        const int before = shut;
        forecast_update(&world->scratch.reachability->forecast, world, false);
        shut = flood_once(world, GATES_CAUTIOUS);
        if (shut == before)
            return shut;
    }
    return flood_optimistically(world);
}

int reachability_flood(World *world, Gates gates) {
    if (gates == GATES_OPTIMISTIC)
        return flood_optimistically(world);
    if (gates == GATES_CAUTIOUS)
        return flood_cautiously(world);
    const int shut = flood_once(world, gates);
    if (gates == GATES_ALL_OPEN) // for reachability_wave_can_come
        forecast_update(&world->scratch.reachability->forecast, world, false);
    return shut;
}

const bool *reachability_survey(World *world) {
    bool *reachable = world->scratch.reachability->reachable_at_start;
    flood_optimistically(world);
    for (int i = 0; i < world->level->objects.count; i++)
        reachable[i] = reachability_includes(world, &world_object(world, i)->shape);
    return reachable;
}

bool reachable_at_start(const World *world, int object) {
    return object != NO_OBJECT && world->scratch.reachability->reachable_at_start[object];
}

bool reachability_includes(const World *world, const Shape *shape) {
    return nav_reaches(world->scratch.reachability->nav, shape_bounds(shape));
}

bool reachability_has_lost(const World *world, int object, const Shape *shape) {
    return reachable_at_start(world, object) && !reachability_includes(world, shape);
}

bool reachability_is_out_of_range(const World *world, int object, const Shape *shape) {
    if (!reachability_has_lost(world, object, shape))
        return false;
    const Reachability *reach = world->scratch.reachability;
    WallFilter walls = world_walls(world, BLOCKS_SHOTS);
    walls.absent = reach->passable;
    const float range = world->defs->weapons[FALLBACK_WEAPON].range;
    for (int i = 0; i < SIGHT_RAYS; i++) {
        const Vec2 way = angle_vector(360 * (float)i / SIGHT_RAYS);
        const Vec2 end = vec2_add_scaled(shape->center, way, range);
        Hit hit;
        const float clear =
            range * (walls_raycast(&walls, shape->center, end, &hit) < 0 ? 1 : hit.t);
        // Stop a step short of the wall, since a spot beside a thin wall counts as on both sides.
        for (int step = 1; (float)(step + 1) * SIGHT_RAY_STEP <= clear; step++) {
            const Vec2 spot = vec2_add_scaled(shape->center, way, (float)step * SIGHT_RAY_STEP);
            if (nav_reaches(reach->nav, aabb_of_point(spot)) &&
                !walls_overlap(&walls, &(Shape){SHAPE_CIRCLE, spot, {HURT_RADIUS, HURT_RADIUS}}))
                return false;
        }
    }
    return true;
}

bool reachability_wave_can_come(const World *world, int name) {
    return world->scratch.reachability->forecast.names[name].comes;
}

bool reachability_connects(World *world, Vec2 from, Vec2 to) {
    Reachability *reach = world->scratch.reachability;
    flood_from(reach, from, world_walls(world, BLOCKS_WALKERS).absent);
    return nav_reaches(reach->nav, aabb_of_point(to));
}
