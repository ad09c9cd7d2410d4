// The cheapest way from the ship to every cell, found outward and only as far as is asked for.
// Costs are world units of travel plus tolls.
#pragma once

#include "bot/navigation/queue.h"
#include "bot/navigation/terrain.h"

enum { UNREACHED = 1 << 30 };

typedef struct {
    int round; // the flood that wrote this
    int cost;
    int parent; // NO_CELL next to the ship
} FloodNode;

typedef struct {
    FloodNode *visits; // by cell
    int round;
    Queue frontier;
    LIST(int) reached; // cheapest first
} Flood;

Flood flood_create(const Terrain *terrain);
void flood_free(Flood *flood);

void flood_start(Flood *flood, Terrain *terrain, Vec2 from);

// Goes on up to this cost. False when nothing is left beyond it.
bool flood_spread(Flood *flood, Terrain *terrain, int limit);

static inline int flood_cost(const Flood *flood, int cell) {
    return flood->visits[cell].round == flood->round ? flood->visits[cell].cost : UNREACHED;
}
