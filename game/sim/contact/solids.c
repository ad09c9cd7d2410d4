#include "sim/contact/solids.h"

#include "sim/query.h"

typedef struct Solids {
    LIST(Wall) list;
    Walls *walls;
    bool *absent; // by wall
    int *owners;
} Solids;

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
    solids->absent = NEW_ARRAY(bool, solids->list.count);
    solids->owners = NEW_ARRAY(int, solids->list.count);
}

void solids_free(World *world) {
    Solids *solids = world->scratch.solids;
    walls_free(solids->walls);
    free(solids->list.items);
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

void solids_refresh(World *world) {
    Solids *solids = world->scratch.solids;
    for (int i = 0; i < solids->list.count; i++) {
        solids->absent[i] = i >= world->level->walls.count;
        solids->owners[i] = -1;
    }
    for (int i = 0; i < world->obstacles.count; i++)
        if (world->obstacles.items[i].alive)
            solids_update(world, &world->obstacles.items[i]);
}

WallFilter world_walls(const World *world, uint32_t layers) {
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

int solids_owner(const World *world, int wall) {
    return world->scratch.solids->owners[wall];
}
