#include "sim/enemies/paths.h"

#include "sim/enemies/nav.h"
#include "sim/fixtures/obstacle_lists.h"
#include "sim/query.h"

// The ships' positions are sampled this seldom, so that the flood is not redone on every tick.
enum { BEACON_TICKS = 12 };

void paths_create(World *world) {
    world->scratch.paths =
        nav_create(level_size(world->level), solids_list(world), solids_count(world));
}

void paths_free(World *world) {
    nav_free(world->scratch.paths);
}

void paths_update(World *world) {
    Aabb sources[NAV_MAX_SOURCES];
    int count = 0;
    for (int i = 0; i < world->setup.player_count; i++) {
        if (world->progress.tick % BEACON_TICKS == 0)
            world->progress.beacons[i] = world->players[i].body.shape.center;
        if (player_is_up(&world->players[i]))
            sources[count++] = aabb_of_point(world->progress.beacons[i]);
    }
    const SlotList *cores = &obstacle_lists(world)->cores;
    for (int i = 0; i < cores->count && count < NAV_MAX_SOURCES; i++) {
        const Obstacle *core = &world->obstacles.items[cores->items[i]];
        sources[count++] = aabb_grown(shape_bounds(&core->body.shape), SHIP_HALF);
    }
    nav_set_absent(world->scratch.paths, world_walls(world, BLOCKS_WALKERS).absent);
    nav_set_sources(world->scratch.paths, sources, count);
}

Vec2 paths_direction(World *world, Vec2 position) {
    return nav_direction(world->scratch.paths, position);
}
