#include "sim/contact/solids.h"

#include "sim/fixtures/ferry.h"
#include "sim/query.h"
#include "sim/ships/built_wall.h"

// A moving wall blocks everything. It has a layer of its own so that the navigation meshes, which
// are made for walls that stay, leave it out.
enum { MOVING_LAYER = BLOCKS_ALL + 1 };

// Likewise a built wall, which blocks only bodies here. Rules stop the enemies' shots at it.
enum {
    BUILT_LAYER = 2 * MOVING_LAYER,
    BODY_LAYERS = BLOCKS_WALKERS | BLOCKS_SHOVED | BLOCKS_FLYERS,
};

// And the drop behind a ferry or ahead of it, which stops what a pit does.
enum { GAP_LAYER = 2 * BUILT_LAYER };

typedef struct Solids {
    LIST(Wall) list;
    Walls *walls;
    bool *absent; // by wall
    int *owners;
    int first_moving, first_gap, first_built;
    LIST(int) ferries; // their slots, in the order of their gaps
} Solids;

static void add_moving_walls(World *world, Solids *solids) {
    solids->first_moving = solids->list.count;
    for (int i = 0; i < world->obstacles.count; i++) {
        Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle_traits(world, obstacle)->follows_path) {
            obstacle->wall = solids->list.count;
            LIST_PUSH(&solids->list, (Wall){obstacle->body.shape, MOVING_LAYER});
        }
    }
    solids->first_gap = solids->list.count;
    for (int i = 0; i < world->obstacles.count; i++)
        if (obstacle_traits(world, &world->obstacles.items[i])->ferries)
            LIST_PUSH(&solids->ferries, i);
    for (int i = 0; i < FERRY_GAPS * solids->ferries.count; i++)
        LIST_PUSH(&solids->list, (Wall){.layers = GAP_LAYER});
    solids->first_built = solids->list.count;
    for (int i = built_walls_capacity(world); i > 0; i--)
        LIST_PUSH(&solids->list, (Wall){.layers = BUILT_LAYER});
    if (solids->list.count > solids->first_moving)
        walls_create_moving(solids->walls, solids->list.count - solids->first_moving);
}

void solids_create(World *world) {
    const Level *level = world->level;
    Solids *solids = world->scratch.solids = NEW(Solids);
    for (int i = 0; i < level->walls.count; i++)
        LIST_PUSH(&solids->list, (Wall){level->walls.items[i], BLOCKS_ALL});
    for (int i = 0; i < world->obstacles.count; i++) {
        Obstacle *obstacle = &world->obstacles.items[i];
        const uint32_t layers = obstacle_def_blocks(obstacle_def(world, obstacle));
        if (layers) {
            obstacle->wall = solids->list.count;
            LIST_PUSH(&solids->list, (Wall){obstacle->body.shape, layers});
        }
    }
    solids->walls = walls_create(solids->list.items, solids->list.count, BULLET_REACH);
    add_moving_walls(world, solids);
    solids->absent = NEW_ARRAY(bool, solids->list.count);
    solids->owners = NEW_ARRAY(int, solids->list.count);
}

void solids_free(World *world) {
    Solids *solids = world->scratch.solids;
    walls_free(solids->walls);
    free(solids->list.items);
    free(solids->ferries.items);
    free(solids->absent);
    free(solids->owners);
    free(solids);
}

void solids_update(World *world, const Obstacle *obstacle) {
    Solids *solids = world->scratch.solids;
    if (obstacle->wall < 0)
        return;
    const bool found = obstacle->active && obstacle_traits(world, obstacle)->secret;
    solids->absent[obstacle->wall] = !obstacle->alive || obstacle_is_open(world, obstacle) || found;
    solids->owners[obstacle->wall] =
        obstacle->alive ? (int)(obstacle - world->obstacles.items) : -1;
}

// False when the wall is not a gap, or its ferry is at that end.
static bool place_gap(World *world, int wall) {
    Solids *solids = world->scratch.solids;
    if (wall < solids->first_gap || wall >= solids->first_built)
        return false;
    const int gap = wall - solids->first_gap;
    const Obstacle *ferry = &world->obstacles.items[solids->ferries.items[gap / FERRY_GAPS]];
    solids->absent[wall] =
        !ferry_gap(world, ferry, gap % FERRY_GAPS, &solids->list.items[wall].shape);
    return !solids->absent[wall];
}

void solids_place_moving(World *world) {
    Solids *solids = world->scratch.solids;
    if (solids->first_moving == solids->list.count)
        return;
    for (int i = solids->first_moving; i < solids->list.count; i++) {
        if (place_gap(world, i))
            continue;
        const BuiltWall *built =
            i < solids->first_built ? NULL : built_wall_at(world, i - solids->first_built);
        if (built)
            solids->absent[i] = built->life == 0;
        if (built && built->life > 0)
            solids->list.items[i].shape = built->shape;
        else if (solids->owners[i] >= 0)
            solids->list.items[i].shape = world->obstacles.items[solids->owners[i]].body.shape;
        else // where it was broken is not part of the state, so it must not shape the grid
            solids->list.items[i].shape = shape_rect(vec2(0, 0), vec2(1, 1));
    }
    walls_place_moving(solids->walls, &solids->list.items[solids->first_moving]);
}

void solids_refresh(World *world) {
    Solids *solids = world->scratch.solids;
    for (int i = 0; i < solids->list.count; i++) {
        solids->absent[i] = i >= world->level->walls.count;
        solids->owners[i] = -1;
    }
    for (int i = 0; i < world->obstacles.count; i++)
        if (world->obstacles.items[i].alive)
            solids_update(world, &world->obstacles.items[i]);
    solids_place_moving(world);
}

WallFilter world_walls(const World *world, uint32_t layers) {
    return world_fixed_walls(world, layers | MOVING_LAYER |
                                        (layers & BODY_LAYERS ? BUILT_LAYER : 0) |
                                        (layers & BLOCKS_WALKERS ? GAP_LAYER : 0));
}

WallFilter world_fixed_walls(const World *world, uint32_t layers) {
    return (WallFilter){world->scratch.solids->walls, layers, world->scratch.solids->absent};
}

bool world_line_is_clear(const World *world, uint32_t layers, Vec2 from, Vec2 to) {
    const WallFilter walls = world_walls(world, layers);
    return walls_raycast(&walls, from, to, NULL) < 0;
}

int solids_count(const World *world) {
    return world->scratch.solids->list.count;
}

const Wall *solids_list(const World *world) {
    return world->scratch.solids->list.items;
}

int solids_first_moving(const World *world) {
    return world->scratch.solids->first_moving;
}

int solids_first_gap(const World *world) {
    return world->scratch.solids->first_gap;
}

int solids_first_built(const World *world) {
    return world->scratch.solids->first_built;
}

Vec2 solids_velocity(const World *world, int wall) {
    const Solids *solids = world->scratch.solids;
    return wall >= solids->first_moving && solids->owners[wall] >= 0
               ? world->obstacles.items[solids->owners[wall]].body.velocity
               : vec2(0, 0);
}

int solids_owner(const World *world, int wall) {
    return world->scratch.solids->owners[wall];
}
