// Draws the map of one zone, from the top of the shaft down to its boss.
#pragma once

#include "app/app.h"
#include "modes/descent/route.h"

#define ROUTE_LEFT 392.0f
#define ROUTE_RIGHT 836.0f

enum { NO_LANE = -1 };

typedef struct {
    const Run *run;
    RouteZone zone;
    int row;                    // of the ways that are open; the ships are in the row above
    int flown[LEVELS_PER_ZONE]; // the lane of each row above it, or NO_LANE where that is unknown
    unsigned open;              // lanes, as bits
    const Defs *boss_defs;
    int boss; // a kind of those, or NO_KIND

    int aimed;    // the lane that has the focus
    float flight; // from 0 to 1, as the ships fly there
    float seconds;
    const char *rival;                // its name, or NULL
    int rival_lanes[LEVELS_PER_ZONE]; // where there is one: its lane in each row, or -1
} RouteMap;

// The map as the run stands, with a way due. It knows no boss yet.
RouteMap route_map_of(const Run *run);

// Where an open way can be clicked.
Aabb route_map_way(const RouteMap *map, int lane);

void route_map_draw(App *app, const RouteMap *map);
