#include "modes/descent/route.h"

#include "base/math/hash.h"
#include "base/math/rng.h"
#include "base/math/scalar.h"

const char *const STOP_NAMES[STOP_COUNT] = {"upgrade", "shop",  "elite", "repair",
                                            "gamble",  "vault", "boss"};

enum { FORKS = LEVELS_PER_ZONE - 1, ALL_LANES = (1 << ROUTE_LANES) - 1 };

typedef struct {
    int weight;
    int least, most; // in a zone
    int first_stage; // by which there is scrap to spend, or damage to mend
} StopRule;

static const StopRule STOP_RULES[STOP_BOSS] = {
    [STOP_UPGRADE] = {10, 3, 4, 0}, [STOP_SHOP] = {5, 1, 2, 2},   [STOP_ELITE] = {3, 1, 1, 2},
    [STOP_REPAIR] = {4, 1, 2, 2},   [STOP_GAMBLE] = {4, 1, 2, 1}, [STOP_VAULT] = {1, 0, 1, 1},
};

static unsigned lanes_of(const RouteColumn *column) {
    return (1u << column->lanes) - 1;
}

static Stop draw_stop(int stage, unsigned taken, Rng *rng) {
    int weights[STOP_BOSS], total = 0;
    for (Stop stop = 0; stop < STOP_BOSS; stop++) {
        const bool allowed = stage >= STOP_RULES[stop].first_stage && !(taken & (1u << stop));
        weights[stop] = allowed ? STOP_RULES[stop].weight : 0;
        total += weights[stop];
    }
    Stop stop = 0;
    for (int left = rng_int(rng, 0, total - 1); stop + 1 < STOP_BOSS && left >= weights[stop];
         stop++)
        left -= weights[stop];
    return stop;
}

static RouteColumn draw_column(int stage, Rng *rng) {
    RouteColumn column = {.lanes = 1};
    if (stage > 0)
        column.lanes = rng_chance(rng, 0.75f) ? ROUTE_LANES : ROUTE_LANES - 1;
    unsigned taken = 0;
    for (int lane = 0; lane < column.lanes; lane++) {
        column.stops[lane] = draw_stop(stage, taken, rng);
        taken |= 1u << column.stops[lane];
    }
    return column;
}

// A way goes to the same or the next lane as the map is drawn, so an outer lane gives up the far
// side. A stop keeps at most two ways, unless it is the only stop of its depth.
static void join(RouteColumn *from, const RouteColumn *to, Rng *rng) {
    for (int lane = 0; lane < from->lanes; lane++) {
        unsigned ways = lanes_of(to);
        if (from->lanes > 1 && to->lanes == ROUTE_LANES) {
            const int last = from->lanes - 1;
            ways &= ~(1u << (lane == 0 ? 2 : lane == last ? 0 : rng_int(rng, 0, 2)));
        } else if (from->lanes == ROUTE_LANES && to->lanes == 2 && lane != 1 &&
                   rng_chance(rng, 0.5f)) {
            ways = 1u << (lane / 2);
        }
        for (int next = 0; next < to->lanes; next++)
            if (to->stops[next] == from->stops[lane] && to->stops[next] != STOP_UPGRADE)
                ways &= ~(1u << next);
        from->ways[lane] = ways;
    }
}

static bool has_fair_counts(const RouteZone *zone) {
    int counts[STOP_COUNT] = {0};
    for (int i = 0; i < FORKS; i++)
        for (int lane = 0; lane < zone->columns[i].lanes; lane++)
            counts[zone->columns[i].stops[lane]]++;
    for (Stop stop = 0; stop < STOP_BOSS; stop++)
        if (counts[stop] < STOP_RULES[stop].least || counts[stop] > STOP_RULES[stop].most)
            return false;
    return true;
}

// Most stops must also fork, or the map would be a few corridors.
static bool is_connected(const RouteZone *zone) {
    int corridors = 0;
    for (int i = 0; i + 1 < FORKS; i++) {
        unsigned reached = 0;
        for (int lane = 0; lane < zone->columns[i].lanes; lane++) {
            const unsigned ways = zone->columns[i].ways[lane];
            if (ways == 0)
                return false;
            corridors += (ways & (ways - 1)) == 0;
            reached |= ways;
        }
        if (reached != lanes_of(&zone->columns[i + 1]))
            return false;
    }
    return corridors <= 2;
}

// Whether a way on from these lanes passes all of the wanted stops.
static bool passes(const RouteZone *zone, int index, unsigned lanes, unsigned wanted) {
    if (wanted == 0 || index == FORKS)
        return wanted == 0;
    const RouteColumn *column = &zone->columns[index];
    for (int lane = 0; lane < column->lanes; lane++)
        if ((lanes & (1u << lane)) &&
            passes(zone, index + 1, column->ways[lane], wanted & ~(1u << column->stops[lane])))
            return true;
    return false;
}

// Scrap is worth nothing after the ending, so the last fork before it has a shop.
static bool has_last_shop(const RouteZone *zone) {
    const RouteColumn *column = &zone->columns[FORKS - 1];
    bool found = zone->first_stage != DESCENT_LENGTH - LEVELS_PER_ZONE;
    for (int lane = 0; lane < column->lanes; lane++)
        found |= column->stops[lane] == STOP_SHOP;
    return found;
}

RouteZone route_zone(uint64_t seed, int stage) {
    const int first = stage - stage % LEVELS_PER_ZONE;
    RouteZone zone = {.first_stage = first, .theme = generate_theme(seed, first + 1)};
    Rng rng = rng_seeded(hash_int(hash_u64(hash_string(HASH_START, "route"), seed), first));
    zone.columns[FORKS] = (RouteColumn){1, {STOP_BOSS}, {ALL_LANES}};
    do {
        for (int i = 0; i < FORKS; i++)
            zone.columns[i] = draw_column(first + i, &rng);
        for (int i = 0; i < FORKS; i++)
            join(&zone.columns[i], &zone.columns[i + 1], &rng);
    } while (!has_fair_counts(&zone) || !is_connected(&zone) || !has_last_shop(&zone) ||
             !passes(&zone, 0, ALL_LANES, 1u << STOP_SHOP | 1u << STOP_REPAIR));
    return zone;
}

RouteColumn route_column(uint64_t seed, int stage) {
    return route_zone(seed, stage).columns[stage % LEVELS_PER_ZONE];
}

Stop route_stop(uint64_t seed, int stage, int lane) {
    const RouteColumn column = route_column(seed, stage);
    return column.stops[min_int(lane, column.lanes - 1)];
}

unsigned route_ways(uint64_t seed, int stage, int lane) {
    const RouteColumn from = route_column(seed, stage), to = route_column(seed, stage + 1);
    return from.ways[min_int(lane, from.lanes - 1)] & lanes_of(&to);
}
