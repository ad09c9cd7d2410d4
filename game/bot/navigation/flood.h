// Dijkstra's search from the ship over the navigation grid. It runs only as far as the caller asks,
// and can be resumed. A cost is world units of travel plus the cells' penalties.
#pragma once

#include "bot/navigation/nav_grid.h"
#include "bot/navigation/queue.h"

enum { UNREACHED = 1 << 30 };

// Tolls for the steps that a player would take only when there is little else to do. They are on
// the scale of the tiers of planning/tasks.h.
enum {
    ONE_WAY_TOLL = 3 << 23, // a teleporter with no way back: after all that might open a path
    HIDDEN_TOLL = 5 << 23,  // a false wall: after everything else
};

typedef struct {
    int round; // the search that wrote this node, so that none has to be cleared
    int cost;
    int parent; // NO_CELL next to the ship
} FloodNode;

typedef struct {
    FloodNode *visits; // by cell
    int round;
    PriorityQueue frontier;
    LIST(int) reached; // cheapest first
} Flood;

Flood flood_create(const NavGrid *grid);
void flood_free(Flood *flood);

void flood_start(Flood *flood, NavGrid *grid, Vec2 from);

// Continues the search up to this cost. False when no cell is left beyond it, or none without a
// toll.
bool flood_spread(Flood *flood, NavGrid *grid, int limit);

// True when cells are left whose cost, with its toll, is below this one.
bool flood_has_more_below(const Flood *flood, int cost);

static inline int flood_cost(const Flood *flood, int cell) {
    return flood->visits[cell].round == flood->round ? flood->visits[cell].cost : UNREACHED;
}
