// The map of a Descent. Each zone is four columns of stops and a boss, and follows from the seed.
#pragma once

#include <stdint.h>

#include "level/generate/stock_themes.h"
#include "modes/descent/state.h"

extern const char *const STOP_NAMES[STOP_COUNT];

// The stops of one depth, which all differ. They are in the lanes from 0 up to `lanes`.
typedef struct {
    int lanes;
    Stop stops[ROUTE_LANES];
    unsigned
        ways[ROUTE_LANES]; // from each, a bit for every lane of the next depth that it leads to
} RouteColumn;

// Every stop is on a way from the zone's start to its boss, and one such way passes both a shop and
// a repair. No way leads from a stop to another of its kind, unless both are upgrades.
typedef struct {
    int first_stage;
    StockTheme theme;
    RouteColumn columns[LEVELS_PER_ZONE];
} RouteZone;

// The zone that holds this stage, which counts from 0.
RouteZone route_zone(uint64_t seed, int stage);
RouteColumn route_column(uint64_t seed, int stage);

// A lane that the depth lacks counts as its last.
Stop route_stop(uint64_t seed, int stage, int lane);

// The lanes of the next stage that this one leads to, as bits.
unsigned route_ways(uint64_t seed, int stage, int lane);
