#include "bot/planning/plan.h"

#include "bot/fixtures.h"
#include "bot/planning/approach.h"
#include "bot/planning/tolls.h"
#include "sim/query.h"

enum {
    SECOND = TICKS_PER_SECOND,
    GLANCE_TICKS = 24,
    REVIEW_TICKS = 2 * SECOND,
    CELLS_A_TICK = 60, // a long search earns a long rest, which bounds the average cost
    MAX_REST_TICKS = 3 * SECOND,
    SETBACK_TICKS = 15 * SECOND,
    SKIRMISH_TICKS = 25 * SECOND, // then it presses on, in case there is no end to them
    HURRY_TICKS = 12 * SECOND,
    MAX_TRIED_FROM_AFAR = 12,

    // In world units of travel.
    FIRST_LIMIT = 6 * (int)TILE,
    GLANCE_LIMIT = 24 * (int)TILE,
    COMMITMENT = 3 * (int)TILE,
    SETBACK_RELUCTANCE = 4 << 24,
    SNAG_TOLL = 400,
};

typedef struct {
    Errand errand;
    int cell;
    int cost; // with the reluctance
    Push push;
} Option;

BotPlan plan_create(const Terrain *terrain) {
    return (BotPlan){.flood = flood_create(terrain)};
}

void plan_free(BotPlan *plan) {
    flood_free(&plan->flood);
    route_free(&plan->route);
    free(plan->errands.items);
}

void plan_report_snag(BotPlan *plan, const Situation *now, Vec2 position) {
    const int tick = now->world->progress.tick;
    plan->snags[plan->snag_count++ % MAX_SETBACKS] = (Snag){position, tick + 2 * SETBACK_TICKS};
    plan->next_review = tick;
}

static void gather(BotPlan *plan, const Situation *now) {
    const int tick = now->world->progress.tick;
    errands_gather(&plan->errands, now, tick < plan->hurry_until);
    for (int i = 0; i < plan->errands.count; i++) {
        Errand *errand = &plan->errands.items[i];
        errand->reluctance -= errand_is_same(errand, &plan->errand) ? COMMITMENT : 0;
        for (int j = 0; j < min_int(plan->setback_count, MAX_SETBACKS); j++)
            if (tick < plan->setbacks[j].until && errand_is_same(errand, &plan->setbacks[j].errand))
                errand->reluctance = SETBACK_RELUCTANCE + 64 * (plan->setbacks[j].until - tick);
    }
}

static void start_search(BotPlan *plan, const Situation *now) {
    tolls_charge(now);
    for (int i = 0; i < min_int(plan->snag_count, MAX_SETBACKS); i++) {
        const Shape snag = shape_circle(plan->snags[i].position, 0);
        if (now->world->progress.tick < plan->snags[i].until)
            terrain_add_toll(now->terrain, &snag, CELL_SIZE / 2, SNAG_TOLL);
    }
    flood_start(&plan->flood, now->terrain, now->position);
}

static int least_travel(const Situation *now, const Errand *errand) {
    const Vec2 nearest = shape_nearest(&errand->place, now->position);
    return max_int(floor_int(vec2_distance(now->position, nearest) - errand->reach), 0);
}

static bool could_beat(const Errand *errand, int travel, const Option *best) {
    return travel + errand->reluctance < best->cost &&
           (errand->within == 0 || travel <= errand->within);
}

static void offer(Option *best, const Errand *errand, Approach approach) {
    if (approach.cell != NO_CELL && could_beat(errand, approach.cost, best))
        *best = (Option){*errand, approach.cell, approach.cost + errand->reluctance, best->push};
}

// Spreads the flood in widening rings until nothing beyond could be better. False when it ran dry.
static bool search_outward(BotPlan *plan, const Situation *now, int furthest, Option *best) {
    for (int limit = FIRST_LIMIT;; limit += limit / 2) {
        const bool more = flood_spread(&plan->flood, now->terrain, limit);
        bool promising = false;
        for (int i = 0; i < plan->errands.count; i++) {
            const Errand *errand = &plan->errands.items[i];
            const int least = least_travel(now, errand);
            if (errand->type != ERRAND_HAUL && least <= limit && could_beat(errand, least, best))
                offer(best, errand, approach_directly(now, &plan->flood, errand));
        }
        for (int i = 0; i < plan->errands.count && !promising; i++) {
            const Errand *errand = &plan->errands.items[i];
            promising = could_beat(errand, max_int(limit, least_travel(now, errand)), best);
        }
        if (!more || !promising || limit >= furthest)
            return more;
    }
}

static void offer_haul(const BotPlan *plan, const Situation *now, Errand errand, Option *best) {
    Push push;
    if (!haul_plan(now, &plan->flood, &now->world->obstacles.items[errand.slot], &push))
        return;
    errand.place = shape_circle(haul_stance(now->world, &push), 0);
    errand.reach = CELL_SIZE * 0.75f;
    Approach approach = approach_directly(now, &plan->flood, &errand);
    approach.cost = least_travel(now, &errand); // tolls round the load say nothing of its worth
    offer(best, &errand, approach);
    if (errand_is_same(&best->errand, &errand))
        best->push = push;
}

// With all the ground known, these are the errands that take more than getting there.
static void search_indirect(const BotPlan *plan, const Situation *now, Option *best) {
    const int count = plan->errands.count;
    int tried = 0;
    for (int i = 0; i < count; i++) { // from a different one each time, so that all get a turn
        const Errand *errand =
            &plan->errands.items[(i + plan->flood.round * MAX_TRIED_FROM_AFAR) % count];
        if (errand->within > 0 || !could_beat(errand, 0, best))
            continue;
        if (errand->type == ERRAND_HAUL)
            offer_haul(plan, now, *errand, best);
        else if (errand_is_attack(errand) && tried++ < MAX_TRIED_FROM_AFAR)
            offer(best, errand, approach_from_afar(now, &plan->flood, errand));
    }
}

static void adopt(BotPlan *plan, const Situation *now, const Option *option) {
    if (!errand_is_same(&option->errand, &plan->errand))
        plan->futile = 0;
    plan->errand = option->errand;
    plan->push = option->push;
    route_trace(&plan->route, &plan->flood, now->terrain, option->cell);
}

static void review(BotPlan *plan, const Situation *now) {
    Option best = {.cell = NO_CELL, .cost = UNREACHED};
    gather(plan, now);
    start_search(plan, now);
    if (!search_outward(plan, now, UNREACHED / 2, &best))
        search_indirect(plan, now, &best);
    adopt(plan, now, &best);

    const int tick = now->world->progress.tick;
    const int rest = plan->flood.reached.count / CELLS_A_TICK;
    plan->revision = now->terrain->revision;
    plan->rested_at = tick + clamp_int(rest, 6, MAX_REST_TICKS);
    plan->next_review = tick + (best.cell == NO_CELL ? GLANCE_TICKS : REVIEW_TICKS) + 3 * rest;
    plan->next_glance = tick + GLANCE_TICKS;
}

// Looks only for something better close by, and otherwise keeps the route that it has.
static void glance(BotPlan *plan, const Situation *now) {
    plan->next_glance = now->world->progress.tick + GLANCE_TICKS;
    gather(plan, now);
    Option best = {.cell = NO_CELL, .cost = UNREACHED};
    for (int i = 0; i < plan->errands.count; i++) {
        const Errand *errand = &plan->errands.items[i];
        if (!errand_is_same(errand, &plan->errand))
            continue;
        const int travel =
            max_int(least_travel(now, errand), round_int(route_length_left(&plan->route)));
        if (errand->within == 0 || travel <= 2 * errand->within)
            best.cost = min_int(best.cost, errand->reluctance + travel);
    }
    int kept = 0;
    for (int i = 0; i < plan->errands.count; i++) {
        const Errand errand = plan->errands.items[i];
        const int least = least_travel(now, &errand);
        if (errand.type != ERRAND_HAUL && least < GLANCE_LIMIT &&
            could_beat(&errand, least, &best) && !errand_is_same(&errand, &plan->errand))
            plan->errands.items[kept++] = errand;
    }
    plan->errands.count = kept;
    if (best.cost == UNREACHED && plan->errand.type != ERRAND_NONE) {
        plan->next_review = 0; // it is no longer worth doing
    } else if (kept > 0) {
        start_search(plan, now);
        search_outward(plan, now, GLANCE_LIMIT, &best);
        if (best.cell != NO_CELL)
            adopt(plan, now, &best);
    }
}

// How long the ship may be at an errand without result before it tries something else.
static int patience(const Errand *errand) {
    switch (errand->type) {
    case ERRAND_HUNT:
    case ERRAND_BREAK:
        return (errand->within > 0 ? 5 : 12) * SECOND;
    case ERRAND_HAUL:
        return 15 * SECOND;
    case ERRAND_REVIVE:
        return 4 * REVIVE_TICKS;
    case ERRAND_ENTER:
    case ERRAND_TAKE:
    case ERRAND_PRESS:
        return 3 * SECOND / 2;
    default:
        return INT32_MAX;
    }
}

static void set_back(BotPlan *plan, int tick) {
    plan->setbacks[plan->setback_count++ % MAX_SETBACKS] =
        (Setback){plan->errand, tick + SETBACK_TICKS};
    plan->futile = 0;
}

// True when the errand is over, for better or worse.
static bool keep_score(BotPlan *plan, const Situation *now, bool engaged) {
    const int tick = now->world->progress.tick;
    const Errand *errand = &plan->errand;
    plan->skirmishing += errand->type == ERRAND_HUNT && errand->within > 0 ? 1 : -1;
    plan->skirmishing = max_int(plan->skirmishing, 0);
    if (plan->skirmishing > SKIRMISH_TICKS) {
        plan->skirmishing = 0;
        plan->hurry_until = tick + HURRY_TICKS;
    }

    plan->futile += engaged || route_is_on_last_leg(&plan->route);
    if (errand_is_attack(errand) && now->made_a_dent)
        plan->futile = 0;
    if (errand->type == ERRAND_HAUL && !haul_goes_on(now->world, &plan->push)) {
        plan->futile = 0;
        return true;
    }
    const bool over = !errand_stands(errand, now);
    // A plate that springs back would be the nearest thing to do for ever.
    if (plan->futile > patience(errand) || (over && errand->type == ERRAND_PRESS)) {
        set_back(plan, tick);
        return true;
    }
    return over;
}

static bool route_is_stale(const BotPlan *plan, const Situation *now) {
    const Errand *errand = &plan->errand;
    Vec2 place = errand->place.center;
    if (errand->type == ERRAND_HUNT)
        place = now->world->enemies.items[errand->slot].body.shape.center;
    else if (errand->type == ERRAND_JOIN)
        place = now->world->players[errand->slot].body.shape.center;
    const float leeway = TILE + route_length_left(&plan->route) / 2;
    return plan->route.lost || vec2_distance(place, errand->place.center) > leeway;
}

void plan_update(BotPlan *plan, const Situation *now, bool engaged) {
    const int tick = now->world->progress.tick;
    const bool over = keep_score(plan, now, engaged);
    // A load that has only just touched its plate is pushed on to the middle.
    if (!over && plan->errand.type == ERRAND_HAUL &&
        fixture_is_weighted(now->world, &now->world->obstacles.items[plan->errand.slot]))
        return;
    const bool outdated =
        plan->revision != now->terrain->revision || (!engaged && route_is_stale(plan, now));
    if (over || tick >= plan->next_review || (outdated && tick >= plan->rested_at))
        review(plan, now);
    else if (tick >= plan->next_glance)
        glance(plan, now);
}
