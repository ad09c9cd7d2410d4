#include "bot/navigation/flood.h"

// A cell beside a wall costs a little more, which keeps routes down the middle.
enum { STRAIGHT_COST = 16, DIAGONAL_COST = 23, CRAMPED_COST = 4 };

Flood flood_create(const Terrain *terrain) {
    return (Flood){.visits = NEW_ARRAY(FloodNode, terrain->columns * terrain->rows), .round = 1};
}

void flood_free(Flood *flood) {
    free(flood->visits);
    free(flood->frontier.items);
    free(flood->reached.items);
}

static void offer(Flood *flood, int cell, int cost, int parent) {
    if (cost >= flood_cost(flood, cell))
        return;
    flood->visits[cell] = (FloodNode){flood->round, cost, parent};
    queue_push(&flood->frontier, (QueueEntry){cost, cell});
}

static void enter_cells(Flood *flood, Terrain *terrain, Vec2 from, float reach, float half) {
    const NavRange range = terrain_range(terrain, aabb_grown(aabb_of_point(from), reach));
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++) {
            const int index = row * terrain->columns + column;
            const NavCell *cell = terrain_survey(terrain, index);
            if (cell->fits && terrain_is_clear(terrain, half, from, cell->spot))
                offer(flood, index, round_int(vec2_distance(from, cell->spot)) + cell->toll,
                      NO_CELL);
        }
}

void flood_start(Flood *flood, Terrain *terrain, Vec2 from) {
    flood->round++;
    flood->frontier.count = 0;
    flood->reached.count = 0;
    enter_cells(flood, terrain, from, CELL_SIZE, SHIP_HALF - 1);
    if (flood->frontier.count == 0) // it is in a nook that no cell lines up with
        enter_cells(flood, terrain, from, TILE, 0);
}

bool flood_spread(Flood *flood, Terrain *terrain, int limit) {
    while (flood->frontier.count > 0 && queue_peek(&flood->frontier).cost <= limit) {
        const QueueEntry here = queue_pop(&flood->frontier);
        if (here.cost > flood->visits[here.index].cost)
            continue;
        LIST_PUSH(&flood->reached, here.index);
        const unsigned links = terrain_links(terrain, here.index);
        for (int heading = 0; heading < HEADING_COUNT; heading++) {
            if (!(links >> heading & 1))
                continue;
            const int next = here.index + terrain->steps[heading];
            const NavCell *cell = &terrain->cells[next];
            const int step = (heading % 2 ? DIAGONAL_COST : STRAIGHT_COST) + cell->toll +
                             (cell->roomy ? 0 : CRAMPED_COST);
            offer(flood, next, here.cost + step, here.index);
        }
    }
    return flood->frontier.count > 0;
}
