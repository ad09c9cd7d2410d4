#include "bot/navigation/flood.h"

// A cell beside a wall costs a little more, which keeps routes down the middle.
enum { STRAIGHT_COST = 16, DIAGONAL_COST = 23, NEAR_WALL_COST = 4 };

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

static void seed_cells(Flood *flood, NavGrid *grid, Vec2 from, float reach, float half) {
    const NavRange range = nav_grid_range(grid, aabb_grown(aabb_of_point(from), reach));
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++) {
            const int index = row * grid->columns + column;
            const NavCell *cell = nav_grid_cell(grid, index);
            if (cell->fits && nav_grid_is_clear(grid, half, from, cell->spot))
                relax(flood, index, round_int(vec2_distance(from, cell->spot)) + cell->penalty,
                      NO_CELL);
        }
}

void flood_start(Flood *flood, NavGrid *grid, Vec2 from) {
    flood->round++;
    flood->frontier.count = 0;
    flood->reached.count = 0;
    seed_cells(flood, grid, from, CELL_SIZE, SHIP_HALF - 1);
    if (flood->frontier.count == 0) // the ship is in a corner that no cell lines up with
        seed_cells(flood, grid, from, TILE, 0);
}

bool flood_spread(Flood *flood, NavGrid *grid, int limit) {
    while (flood->frontier.count > 0 && queue_peek(&flood->frontier).cost <= limit) {
        const QueueEntry here = queue_pop(&flood->frontier);
        if (here.cost > flood->visits[here.index].cost)
            continue;
        LIST_PUSH(&flood->reached, here.index);
        const unsigned links = nav_grid_links(grid, here.index);
        for (int heading = 0; heading < HEADING_COUNT; heading++) {
            if (!(links >> heading & 1))
                continue;
            const int next = here.index + grid->steps[heading];
            const NavCell *cell = &grid->cells[next];
            const int step = (heading % 2 ? DIAGONAL_COST : STRAIGHT_COST) + cell->penalty +
                             (cell->roomy ? 0 : NEAR_WALL_COST);
            relax(flood, next, here.cost + step, here.index);
        }
    }
    return flood->frontier.count > 0;
}
