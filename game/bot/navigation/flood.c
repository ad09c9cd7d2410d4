#include "bot/navigation/flood.h"

// A cell beside a wall costs a little more, which keeps routes down the middle.
enum { STRAIGHT_COST = 16, DIAGONAL_COST = 23, NEAR_WALL_COST = 4 };
enum { JUMP_COST = 2 * (int)TILE, FURTHER_TOLL = 100 * (int)TILE };

// A place from which the search sets out: the ship's, or where a teleporter leads.
typedef struct {
    Vec2 at;
    int cost, parent;
} Seed;

Flood flood_create(const NavGrid *grid) {
    return (Flood){.visits = NEW_ARRAY(FloodNode, grid->columns * grid->rows), .round = 1};
}

void flood_free(Flood *flood) {
    free(flood->visits);
    free(flood->frontier.items);
    free(flood->reached.items);
}

static void relax(Flood *flood, int cell, int cost, int parent) {
    if (cost >= flood_cost(flood, cell))
        return;
    flood->visits[cell] = (FloodNode){flood->round, cost, parent};
    queue_push(&flood->frontier, (QueueEntry){cost, cell});
}

// Returns whether it found a cell. Those of teleporters are left out, since a ship that is on one
// has to step off it first.
static bool seed_cells(Flood *flood, NavGrid *grid, Seed seed, float reach, float half) {
    const NavRange range = nav_grid_range(grid, aabb_grown(aabb_of_point(seed.at), reach));
    bool found = false;
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++) {
            const int index = row * grid->columns + column;
            const NavCell *cell = nav_grid_cell(grid, index);
            if (!cell->fits || cell->portal > 0 || cell->barred == ALL_HEADINGS ||
                !nav_grid_is_clear(grid, half, seed.at, cell->spot))
                continue;
            const int step = round_int(vec2_distance(seed.at, cell->spot)) + cell->penalty;
            relax(flood, index, seed.cost + step, seed.parent);
            found = true;
        }
    return found;
}

static void seed_around(Flood *flood, NavGrid *grid, Seed seed) {
    const int portal = grid->cells[nav_grid_cell_at(grid, seed.at)].portal;
    const Vec2 pad = portal > 0 ? grid->portals.items[portal - 1].pad.half : vec2(0, 0);
    const float reach = CELL_SIZE + (portal > 0 ? 2 * max_float(pad.x, pad.y) : 0);
    if (!seed_cells(flood, grid, seed, reach, SHIP_HALF - 1)) // a corner that no cell lines up with
        seed_cells(flood, grid, seed, reach + CELL_SIZE, 0);
}

void flood_start(Flood *flood, NavGrid *grid, Vec2 from) {
    flood->round++;
    flood->frontier.count = 0;
    flood->reached.count = 0;
    seed_around(flood, grid, (Seed){from, 0, NO_CELL});
}

// Tolls do not add up, so that costs stay in range.
static int with_toll(int cost, int toll) {
    return cost < toll ? cost % ONE_WAY_TOLL + toll : cost + FURTHER_TOLL;
}

static void spread_from(Flood *flood, NavGrid *grid, QueueEntry here) {
    const NavCell *from = &grid->cells[here.index];
    if (from->portal > 0) {
        const Portal *portal = &grid->portals.items[from->portal - 1];
        const int cost = portal->one_way ? with_toll(here.cost, ONE_WAY_TOLL) : here.cost;
        seed_around(flood, grid, (Seed){portal->arrival, cost + JUMP_COST, here.index});
        return;
    }
    const unsigned links = nav_grid_links(grid, here.index);
    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        const int next = here.index + grid->steps[heading];
        if (!(links >> heading & 1) || (grid->cells[next].barred >> heading & 1))
            continue;
        const NavCell *cell = &grid->cells[next];
        const int step = (heading % 2 ? DIAGONAL_COST : STRAIGHT_COST) + cell->penalty +
                         (cell->roomy ? 0 : NEAR_WALL_COST);
        const int cost =
            cell->hidden && !from->hidden ? with_toll(here.cost, HIDDEN_TOLL) : here.cost;
        relax(flood, next, cost + step, here.index);
    }
}

bool flood_spread(Flood *flood, NavGrid *grid, int limit) {
    while (flood->frontier.count > 0 && queue_peek(&flood->frontier).cost <= limit) {
        const QueueEntry here = queue_pop(&flood->frontier);
        if (here.cost > flood->visits[here.index].cost)
            continue;
        LIST_PUSH(&flood->reached, here.index);
        spread_from(flood, grid, here);
    }
    return flood_has_more_below(flood, ONE_WAY_TOLL);
}

bool flood_has_more_below(const Flood *flood, int cost) {
    return flood->frontier.count > 0 && queue_peek(&flood->frontier).cost < cost;
}
