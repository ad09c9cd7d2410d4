#include "sim/mission/spawn_room.h"

#include "base/math/angle.h"
#include "sim/contact/body.h"
#include "sim/mission/obstructions.h"
#include "sim/mission/reachability.h"
#include "sim/query.h"

#define SEARCH_RANGE (8 * TILE)
#define FINEST_STEP 4.0f
#define STEP_SHARE 0.125f // of a ring's radius, to the next ring

enum {
    DIRECTIONS = 24,
    PROBES_PER_TICK = 16384, // after these, what can wait does not search
    PROBES_PER_PUSH = 16,    // what a push out of the walls can cost
    RENEWED_WARNING_TICKS = 20,
};

typedef struct SpawnRoom {
    int probes; // in this tick
} SpawnRoom;

void spawn_room_create(World *world) {
    world->scratch.spawn_room = NEW(SpawnRoom);
}

void spawn_room_free(World *world) {
    free(world->scratch.spawn_room);
}

void spawn_room_begin_tick(World *world) {
    world->scratch.spawn_room->probes = 0;
    obstructions_forget(world);
}

SpawnRequest spawn_request_for_enemy(const EnemyDef *def, Vec2 position) {
    return (SpawnRequest){.shape = shape_at(def->parts[0].shape, position),
                          .layers = def->flies ? BLOCKS_FLYERS : BLOCKS_WALKERS,
                          .solid = def->mass == 0};
}

typedef struct {
    Vec2 spot;
    float distance; // INFINITY until there is one
} Candidate;

typedef struct {
    World *world;
    const SpawnRequest *request;
    WallFilter walls;
    Vec2 wanted;
    bool buried; // the wanted spot's centre is inside a wall or over a pit
    bool flooded, met_enemy;
    bool has_blocker;
    Obstruction blocker; // the last one met, which is likely to block the next spot too
    Candidate nearest, nearest_in_reach;
} Search;

static bool is_in_wall(const WallFilter *walls, Vec2 point) {
    const Shape dot = shape_circle(point, 0.25f);
    return walls_overlap(walls, &dot);
}

static bool is_obstructed(Search *search, const Shape *shape) {
    World *world = search->world;
    const SpawnRequest *request = search->request;
    for (int i = 0; request->solid && i < world->setup.player_count; i++)
        if (shape_is_inside(shape, &world->players[i].body.shape))
            return true;
    if (search->has_blocker && shape_is_inside(shape, &search->blocker.shape))
        return true;
    if (!obstructions_find(world, shape, request->layers, request->ignored, &search->blocker))
        return false;
    search->has_blocker = true;
    search->met_enemy |= search->blocker.enemy >= 0;
    return true;
}

static bool leaves_directly(const Search *search, WallFilter walls, Vec2 spot) {
    const int wall = walls_raycast(&walls, spot, search->wanted, NULL);
    const Shape dot = shape_circle(search->wanted, 0.5f);
    return wall < 0 || shape_is_inside(&dot, &solids_list(search->world)[wall].shape);
}

// The way out of a buried spot may cross the wall that it is in, and any pit.
static bool is_on_same_side(const Search *search, Vec2 spot) {
    if (!search->buried)
        return walls_raycast(&search->walls, spot, search->wanted, NULL) < 0;
    // A moving wall may lie across a fixed one, and is no bridge over it.
    return leaves_directly(search, world_walls(search->world, BLOCKS_FLYERS), spot) &&
           leaves_directly(search, world_fixed_walls(search->world, BLOCKS_FLYERS), spot);
}

// A spot that a ship could fly to from the wanted one is as good as that one, and needs no flood.
static bool is_in_reach(Search *search, const Shape *shape) {
    const float radius = min_float(min_float(shape->half.x, shape->half.y), SHIP_HALF);
    const Shape traveller = shape_circle(shape->center, radius);
    if (!search->buried &&
        walls_sweep(&search->walls, &traveller, vec2_sub(search->wanted, shape->center), NULL) < 0)
        return true;
    if (!search->flooded)
        reachability_flood(search->world, GATES_AS_THEY_ARE);
    search->flooded = true;
    const Shape middle = shape_circle(shape->center, 1);
    return reachability_includes(search->world, &middle);
}

static void probe(Search *search, Vec2 point) {
    search->world->scratch.spawn_room->probes++;
    Shape shape = shape_at(search->request->shape, point);
    // Pushing it out of the walls finds the middle of a passage that it only just fits.
    if (walls_overlap(&search->walls, &shape)) {
        if (is_in_wall(&search->walls, point))
            return;
        search->world->scratch.spawn_room->probes += PROBES_PER_PUSH;
        shape.center = walls_move(&search->walls, &shape, vec2(0, 0)).center;
        if (walls_overlap(&search->walls, &shape))
            return;
    }
    const Candidate candidate = {shape.center, vec2_distance(shape.center, search->wanted)};
    if (candidate.distance >= search->nearest_in_reach.distance ||
        !is_on_same_side(search, shape.center) || is_obstructed(search, &shape))
        return;
    if (candidate.distance < search->nearest.distance)
        search->nearest = candidate;
    if (is_in_reach(search, &shape))
        search->nearest_in_reach = candidate;
}

static void search_rings(Search *search) {
    const Vec2 half = search->request->shape.half;
    const float range = SEARCH_RANGE + max_float(half.x, half.y);
    probe(search, search->wanted);
    float radius = FINEST_STEP;
    while (radius <= range && radius < search->nearest_in_reach.distance) {
        for (int i = 0; i < DIRECTIONS; i++)
            probe(search, vec2_add_scaled(search->wanted, angle_vector(360 * (float)i / DIRECTIONS),
                                          radius));
        radius += max_float(FINEST_STEP, radius * STEP_SHARE);
    }
}

SpawnResult spawn_find_room(World *world, const SpawnRequest *request, Vec2 *spot) {
    Search search = {.world = world,
                     .request = request,
                     .walls = world_walls(world, request->layers),
                     .nearest.distance = INFINITY,
                     .nearest_in_reach.distance = INFINITY};
    Shape shape = request->shape;
    const bool fits = !walls_overlap(&search.walls, &shape);
    if (fits && !vec2_is_zero(request->offset))
        shape.center = walls_move(&search.walls, &shape, request->offset).center;
    *spot = search.wanted = shape.center;
    if (fits && !is_obstructed(&search, &shape))
        return SPAWN_FOUND;
    if (request->can_wait && world->scratch.spawn_room->probes >= PROBES_PER_TICK)
        return SPAWN_LATER;

    search.buried = is_in_wall(&search.walls, search.wanted);
    search_rings(&search);
    if (search.nearest.distance == INFINITY)
        return search.met_enemy ? SPAWN_CROWDED : SPAWN_NO_ROOM;
    *spot = search.nearest_in_reach.distance < INFINITY ? search.nearest_in_reach.spot
                                                        : search.nearest.spot;
    return SPAWN_FOUND;
}

int spawn_probes(const World *world) {
    return world->scratch.spawn_room->probes;
}

bool spawn_place_ship(World *world, int player, Vec2 offset) {
    Body *body = &world->players[player].body;
    const SpawnRequest request = {
        .shape = body->shape, .offset = offset, .layers = BLOCKS_WALKERS | BLOCKS_FLYERS};
    obstructions_forget(world);
    Vec2 spot;
    if (spawn_find_room(world, &request, &spot) != SPAWN_FOUND)
        return false;
    body->previous = body->shape.center = spot;
    return true;
}

// One that moves shows its warning a while longer, so that it never appears unannounced.
static void settle(World *world, Enemy *enemy) {
    SpawnRequest request =
        spawn_request_for_enemy(enemy_def(world, enemy), enemy->body.shape.center);
    request.can_wait = true;
    request.ignored = enemy;
    Vec2 spot;
    const SpawnResult result = spawn_find_room(world, &request, &spot);
    if (result == SPAWN_FOUND && vec2_is_zero(vec2_sub(spot, request.shape.center)))
        return;
    enemy->spawning = result == SPAWN_LATER ? 2 : RENEWED_WARNING_TICKS;
    if (result == SPAWN_FOUND) {
        enemy->body.previous = enemy->body.shape.center = spot;
        obstructions_add_enemy(world, enemy);
    }
}

static void settle_each(World *world, bool immovable) {
    for (int i = 0; i < world->enemies.count; i++) {
        Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive && enemy->spawning == 1 &&
            (enemy_def(world, enemy)->mass == 0) == immovable)
            settle(world, enemy);
    }
}

// Those that cannot be moved go first, since the others must keep clear of where they end up.
void spawn_settle_warnings(World *world) {
    settle_each(world, true);
    settle_each(world, false);
}
