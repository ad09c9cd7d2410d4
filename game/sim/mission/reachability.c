#include "sim/mission/reachability.h"

#include <string.h>

#include "sim/mission/forecast.h"
#include "sim/navigation/level_mesh.h"
#include "sim/query.h"

#define CRAWL 0.1f // units a tick

// Each teleporter that is found costs another flood, over every wall. This many walls in all.
enum { FLOOD_BUDGET = 1000000 };

typedef struct Reachability {
    Search search;
    bool unsure;    // the last flood could not start or be finished, so all counts as in reach
    bool *passable; // by wall, in the last flood
    bool *arrives;  // by name, in the last flood: a ship can be teleported there
    bool *may_open; // by name: a plate or a trigger opens it
    bool *reachable_at_start; // by object
} Reachability;

void reachability_create(World *world) {
    const Level *level = world->level;
    Reachability *reach = world->scratch.reachability = NEW(Reachability);
    *reach = (Reachability){
        .search = level_search_for_ships(world),
        .passable = NEW_ARRAY(bool, solids_count(world)),
        .arrives = NEW_ARRAY(bool, level->names.count),
        .may_open = NEW_ARRAY(bool, level->names.count),
        .reachable_at_start = NEW_ARRAY(bool, level->objects.count),
    };
    for (int i = 0; i < level->objects.count; i++)
        if (world_object(world, i)->opens != NO_NAME)
            reach->may_open[world_object(world, i)->opens] = true;
    for (int i = 0; i < level->actions.count; i++)
        if (action_traits(&level->actions.items[i])->opens)
            reach->may_open[level->actions.items[i].name] = true;
}

void reachability_free(World *world) {
    Reachability *reach = world->scratch.reachability;
    search_free(&reach->search);
    free(reach->passable);
    free(reach->arrives);
    free(reach->may_open);
    free(reach->reachable_at_start);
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

static bool can_open(const World *world, const Obstacle *gate, Gates gates,
                     const ThingState *forecast) {
    const LevelObject *object = world_object(world, gate->object);
    const bool door = obstacle_traits(world, gate)->takes_key;
    if (door && (world->progress.keys >> object->color & 1))
        return true;
    if (forecast)
        return forecast[gate->object].active;
    return gates != GATES_AS_THEY_ARE &&
           (door ||
            (object->name != NO_NAME && world->scratch.reachability->may_open[object->name]));
}

static void mark_passable(World *world, Gates gates) {
    Reachability *reach = world->scratch.reachability;
    const ThingState *forecast = gates == GATES_CAUTIOUS ? forecast_gates(world) : NULL;
    memcpy(reach->passable, world_walls(world, BLOCKS_WALKERS).absent,
           (size_t)solids_count(world) * sizeof(bool));
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (!obstacle->alive || obstacle->wall < 0 || obstacle_is_open(world, obstacle))
            continue;
        const FixtureTraits *traits = obstacle_traits(world, obstacle);
        reach->passable[obstacle->wall] =
            obstacle->max_hp > 0 || traits->follows_path ||
            (traits->opens && can_open(world, obstacle, gates, forecast));
    }
}

static void flood_once(World *world) {
    Reachability *reach = world->scratch.reachability;
    const Vec2 start = world->players[world->progress.leader].body.shape.center;
    do {
        reach->unsure = !search_from(&reach->search, start, reach->passable);
        for (int i = 0; i < world->level->objects.count; i++) {
            const LevelObject *place = world_object(world, i);
            if (place->name != NO_NAME && reach->arrives[place->name] &&
                object_is_of_sort(world->defs, place, NAMES_PLACES))
                search_add_goal(&reach->search,
                                mesh_locate(reach->search.mesh, place->shape.center), 0, AT_GOAL);
        }
        search_settle_below(&reach->search, INFINITY);
    } while (mesh_must_repeat(reach->search.mesh));
    reach->unsure |= reach->search.mesh->pool.overflowed;
}

// True when the last flood came to a teleporter that leads somewhere new.
static bool follow_teleporters(const World *world, Gates gates) {
    Reachability *reach = world->scratch.reachability;
    bool found = false;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *pad = &world->obstacles.items[i];
        const int to = world_object(world, pad->object)->to;
        if (pad->alive && to != NO_NAME && !reach->arrives[to] &&
            (!pad->stopped || gates == GATES_OPTIMISTIC) &&
            flood_enters(world, shape_bounds(&pad->body.shape)))
            found = reach->arrives[to] = true;
    }
    return found && !reach->unsure;
}

void reachability_flood(World *world, Gates gates) {
    Reachability *reach = world->scratch.reachability;
    const Level *level = world->level;
    mark_passable(world, gates);
    memset(reach->arrives, 0, (size_t)level->names.count * sizeof(bool));
    for (int i = 0; gates == GATES_OPTIMISTIC && i < level->actions.count; i++)
        if (action_traits(&level->actions.items[i])->teleports)
            reach->arrives[level->actions.items[i].name] = true;
    int rounds = FLOOD_BUDGET / (solids_count(world) + level->objects.count) + 2;
    do
        flood_once(world);
    while (follow_teleporters(world, gates) && --rounds > 0);
    reach->unsure |= rounds == 0;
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
    reachability_flood(world, GATES_OPTIMISTIC);
    for (int i = 0; i < world->level->objects.count; i++)
        reachable[i] = includes_object(world, world_object(world, i));
    return reachable;
}

static bool reachable_at_start(const World *world, int object) {
    return object != NO_OBJECT && world->scratch.reachability->reachable_at_start[object];
}

bool reachability_has_lost(const World *world, int object, const Shape *shape) {
    return reachable_at_start(world, object) && !reachability_includes(world, shape);
}

// One that is under way has found a way out, as a flyer over a pit or a small body through a slit.
bool reachability_may_be_stuck(const Enemy *enemy) {
    const bool under_way = enemy->course.count > 0 &&
                           vec2_distance(enemy->body.previous, enemy->body.shape.center) > CRAWL;
    return enemy_is_present(enemy) && !enemy->sees && !under_way && enemy->patrol.rest == 0;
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
