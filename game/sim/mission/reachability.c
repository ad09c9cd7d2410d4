#include "sim/mission/reachability.h"

#include <string.h>

#include "base/math/angle.h"
#include "sim/mission/forecast.h"
#include "sim/navigation/level_mesh.h"
#include "sim/query.h"
#include "sim/ships/inventory.h"

#define CRAWL 0.1f // units a tick

enum { SIGHT_RAYS = 90 };

// A round of the cautious flood goes over every wall, object and trigger. This many of those in all
// allow any chain of gates but one of hundreds on a level of thousands of objects.
enum { CAUTIOUS_BUDGET = 1000000 };

typedef struct Reachability {
    Search search;
    bool unsure; // the last flood could not start or ran out of memory, so all counts as in reach
    bool *passable;           // by wall, in the last flood
    bool *reachable_at_start; // by object
    Forecast forecast;
} Reachability;

void reachability_create(World *world) {
    world->scratch.reachability = NEW(Reachability);
    *world->scratch.reachability = (Reachability){
        .search = level_search_for_ships(world),
        .passable = NEW_ARRAY(bool, solids_count(world)),
        .reachable_at_start = NEW_ARRAY(bool, world->level->objects.count),
        .forecast = forecast_create(world->level),
    };
}

void reachability_free(World *world) {
    Reachability *reach = world->scratch.reachability;
    search_free(&reach->search);
    free(reach->passable);
    free(reach->reachable_at_start);
    forecast_free(&reach->forecast);
    free(reach);
}

// False when a ship at that point is boxed in.
static bool search_from(Search *search, Vec2 point, const bool *passable) {
    search_begin(search, SHIP_BODY, passable);
    const MeshPoint start = mesh_locate(search->mesh, point);
    search_add_goal(search, start, 0, AT_GOAL);
    return start.cell != NO_CELL;
}

// Whether the centre of a ship can get into the area.
static bool flood_enters(const World *world, Aabb area) {
    Reachability *reach = world->scratch.reachability;
    return reach->unsure || search_reaches_area(&reach->search, area);
}

static bool can_open(const World *world, const Obstacle *gate, Gates gates) {
    const Forecast *forecast = &world->scratch.reachability->forecast;
    const LevelObject *object = world_object(world, gate->object);
    const bool predicted = gates != GATES_AS_THEY_ARE;
    const int keys = predicted ? forecast->keys : world->progress.keys;
    return (predicted && object->name != NO_NAME && forecast->names[object->name].opens) ||
           (obstacle_traits(world, gate)->takes_key && (keys >> object->color & 1));
}

// Returns how many gates and doors stay shut.
static int mark_passable(const World *world, Gates gates) {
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
    return shut;
}

bool reachability_has_shut_gates(World *world) {
    return mark_passable(world, GATES_AS_THEY_ARE) > 0;
}

static int flood_once(World *world, Gates gates) {
    Reachability *reach = world->scratch.reachability;
    const int shut = mark_passable(world, gates);
    const Vec2 start = world->players[world->progress.leader].body.shape.center;
    do {
        reach->unsure = !search_from(&reach->search, start, reach->passable);
        search_settle_below(&reach->search, INFINITY);
    } while (mesh_must_repeat(reach->search.mesh));
    reach->unsure |= reach->search.mesh->pool.overflowed;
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
    const Level *level = world->level;
    const int rounds =
        CAUTIOUS_BUDGET / (solids_count(world) + level->objects.count + level->triggers.count);
    for (int round = 0; round < rounds; round++) {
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
    return flood_once(world, gates);
}

bool reachability_includes(const World *world, const Shape *shape) {
    return flood_enters(world, aabb_grown(shape_bounds(shape), SHIP_HALF));
}

static bool includes_object(const World *world, const LevelObject *object) {
    const bool by_centre = object->class == OBJECT_EXIT || object->class == OBJECT_AREA;
    return by_centre ? flood_enters(world, shape_bounds(&object->shape))
                     : reachability_includes(world, &object->shape);
}

const bool *reachability_survey(World *world) {
    bool *reachable = world->scratch.reachability->reachable_at_start;
    flood_optimistically(world);
    for (int i = 0; i < world->level->objects.count; i++)
        reachable[i] = includes_object(world, world_object(world, i));
    return reachable;
}

bool reachable_at_start(const World *world, int object) {
    return object != NO_OBJECT && world->scratch.reachability->reachable_at_start[object];
}

bool reachability_has_lost(const World *world, int object, const Shape *shape) {
    return reachable_at_start(world, object) && !reachability_includes(world, shape);
}

bool reachability_has_lost_place(const World *world, int object) {
    return reachable_at_start(world, object) &&
           !includes_object(world, world_object(world, object));
}

bool reachability_is_out_of_range(const World *world, int object, const Shape *shape) {
    if (!reachability_has_lost(world, object, shape))
        return false;
    Reachability *reach = world->scratch.reachability;
    WallFilter walls = world_fixed_walls(world, BLOCKS_SHOTS);
    walls.absent = reach->passable;
    const float range = world->defs->weapons[FALLBACK_WEAPON].range;
    for (int i = 0; i < SIGHT_RAYS; i++) {
        const Vec2 way = angle_vector(360 * (float)i / SIGHT_RAYS);
        const Vec2 end = vec2_add_scaled(shape->center, way, range);
        Hit hit;
        const float clear =
            range * (walls_raycast(&walls, shape->center, end, &hit) < 0 ? 1 : hit.t);
        if (search_reaches_line(&reach->search, shape->center, vec2_scale(way, clear)))
            return false;
    }
    return true;
}

// One that is under way has found a way out, as a flyer over a pit or a small body through a slit.
bool reachability_may_be_stuck(const Enemy *enemy) {
    const bool under_way = enemy->course.count > 0 &&
                           vec2_distance(enemy->body.previous, enemy->body.shape.center) > CRAWL;
    return enemy_is_present(enemy) && !enemy->sees && !under_way && enemy->patrol.rest == 0;
}

bool reachability_wave_can_come(const World *world, int name) {
    return world->scratch.reachability->forecast.names[name].comes;
}

bool reachability_connects(World *world, Vec2 from, Vec2 to) {
    Search *search = &world->scratch.reachability->search;
    bool connects;
    do {
        search_from(search, from, world_walls(world, BLOCKS_WALKERS).absent);
        connects = search_reaches(search, mesh_locate(search->mesh, to).cell);
    } while (mesh_must_repeat(search->mesh));
    return connects || search->mesh->pool.overflowed;
}
