#include "sim/navigation/level_mesh.h"

#include "sim/contact/solids.h"

enum { SHORTEST_PERIOD = 12, LONGEST_PERIOD = 600, CELLS_PER_TICK = 40000 };

// Its outlines keep close to round walls, since what it can touch matters as well as where it fits.
static const NavBody SHIP = {{SHAPE_RECT, {0, 0}, {SHIP_HALF, SHIP_HALF}}, BLOCKS_WALKERS, 2};

MeshPlan level_mesh_plan(const World *world, const NavBody *bodies, int body_count) {
    return (MeshPlan){.size = level_size(world->level),
                      .walls = world_walls(world, BLOCKS_ALL).walls,
                      .wall_list = solids_list(world),
                      .wall_count = solids_count(world),
                      .bodies = bodies,
                      .body_count = body_count,
                      .bodies_in_use = 1};
}

int level_mesh_period(const MeshPlan *plan) {
    return clamp_int(mesh_cells_expected(plan) / CELLS_PER_TICK, SHORTEST_PERIOD, LONGEST_PERIOD);
}

Search level_search_for_ships(const World *world) {
    const MeshPlan plan = level_mesh_plan(world, &SHIP, 1);
    return search_create(&plan);
}
