// How soon a ship can be somewhere else in its room. It errs on the quick side.
#include "content/ship/rush.h"
#include "level/solver/play.h"

static const float TRICK_GAIN = 1.15f; // from recoil, knocks and the dashes that kills give back

// A party has the best of each of its ships.
Pace pace_of(const Defs *defs, const Situation *situation, Outlook outlook) {
    const float gain = outlook == OUTLOOK_CAUTIOUS ? 1 : TRICK_GAIN;
    Pace best = {.acceleration = INFINITY, .rest_ticks = INFINITY};
    for (int i = 0; i < situation->players; i++) {
        const ShipBuild *build = situation->builds[i];
        const Rush rush = build_best_rush(defs, build);
        best.walk = max_float(best.walk, gain * build->stats[STAT_SPEED]);
        best.dash = max_float(max_float(best.dash, best.walk), gain * rush.speed);
        best.acceleration = min_float(best.acceleration, build->stats[STAT_ACCELERATION]);
        best.dash_ticks = max_float(best.dash_ticks, rush.ticks);
        best.rest_ticks = min_float(best.rest_ticks, build->stats[STAT_DASH_RECHARGE]);
        best.burst = max_float(best.burst, rush.ticks * build->stats[STAT_DASHES]);
    }
    best.cruise = (best.dash * best.dash_ticks + best.walk * best.rest_ticks) /
                  (best.dash_ticks + best.rest_ticks);
    return best;
}

// A belt carries a ship all the time. A wind leaves a dash alone, and takes a while to turn the
// ship back after one.
bool travel_overcomes(const Solver *solver, const Headway *headway) {
    const Pace *pace = &solver->pace;
    if (play_has_tricks(solver) && solver->layout->keeps_momentum)
        return true;
    if (!layout_traits(solver->layout, headway->object)->blows)
        return headway->speed < pace->cruise ||
               headway->distance <= pace->burst * (pace->dash - headway->speed);
    const float turning = min_float(headway->speed / pace->acceleration, pace->rest_ticks);
    const float lost = turning * pace->acceleration * (pace->rest_ticks - turning / 2);
    const float coasting = pace->walk * pace->walk / pace->acceleration;
    return lost < pace->cruise * (pace->dash_ticks + pace->rest_ticks) ||
           headway->distance <= pace->burst * pace->dash + coasting;
}

static void heap_push(Solver *solver, RouteEntry entry) {
    RouteEntry *heap = solver->heap.items;
    int at = solver->heap.count;
    PLAY_PUSH(solver, &solver->heap, entry);
    for (; !solver->overflowed && at > 0 && heap[(at - 1) / 2].length > entry.length;
         at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
        heap[(at - 1) / 2] = entry;
    }
}

static RouteEntry heap_pop(Solver *solver) {
    RouteEntry *heap = solver->heap.items;
    const RouteEntry top = heap[0], last = heap[--solver->heap.count];
    int at = 0;
    for (int child = 1; child < solver->heap.count; child = 2 * at + 1) {
        child += child + 1 < solver->heap.count && heap[child + 1].length < heap[child].length;
        if (heap[child].length >= last.length)
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return top;
}

// Along one axis, narrows a range to the part of another that is nearest, and returns the gap.
static float narrow(float *low, float *high, float to_low, float to_high) {
    const float gap = max_float(0, max_float(to_low - *high, *low - to_high));
    *low = clamp_float(*low, to_low, to_high);
    *high = clamp_float(*high, to_low, to_high);
    return gap;
}

// No way through the same portals is shorter than the diagonal of what it must cover on each axis.
static Route extended(Route route, Aabb to) {
    route.legs.x += narrow(&route.entry.min.x, &route.entry.max.x, to.min.x, to.max.x);
    route.legs.y += narrow(&route.entry.min.y, &route.entry.max.y, to.min.y, to.max.y);
    route.length = vec2_length(route.legs);
    return route;
}

static void offer(Solver *solver, int leaf, Route route) {
    const Route *known = &solver->routes[leaf];
    if (!region_set_has(&solver->room, solver->layout->floor->nodes.items[leaf].region) ||
        (known->stamp == route.stamp && known->length <= route.length))
        return;
    solver->routes[leaf] = route;
    heap_push(solver, (RouteEntry){route.length, leaf});
}

static float distance_to(Solver *solver, Aabb target) {
    Space *floor = solver->layout->floor;
    const Route start = {.entry = aabb_grown(solver->anchor, 0.05f),
                         .stamp = ++solver->route_stamp};
    const int count =
        space_leaves_in(floor, (Zone){start.entry, 0}, solver->leaves, floor->nodes.count);
    solver->heap.count = 0;
    for (int i = 0; i < count; i++)
        offer(solver, solver->leaves[i],
              extended(start, floor->nodes.items[solver->leaves[i]].box));
    float best = INFINITY;
    while (solver->heap.count > 0 && !play_is_spent(solver)) {
        const RouteEntry next = heap_pop(solver);
        const Route route = solver->routes[next.leaf];
        if (next.length >= best)
            break;
        if (next.length > route.length)
            continue;
        if (aabb_overlap(floor->nodes.items[next.leaf].box, target))
            best = min_float(best, extended(route, target).length);
        for (int i = floor->first_neighbour[next.leaf]; i < floor->first_neighbour[next.leaf + 1];
             i++) {
            solver->work_left -= 4;
            offer(solver, floor->neighbours[i],
                  extended(route, space_portal(floor, next.leaf, floor->neighbours[i])));
        }
    }
    return best < INFINITY ? best : 0;
}

// With a friend, one ship can wait at the far end.
int travel_ticks(Solver *solver, Aabb target) {
    if (!solver->racing || solver->start.players > 1)
        return 0;
    const float distance = distance_to(solver, target), tailwind = solver->layout->tailwind;
    const Pace *pace = &solver->pace;
    const float head_start = pace->burst * (pace->dash - pace->cruise);
    return floor_int(max_float(distance / (pace->dash + tailwind),
                               (distance - head_start) / (pace->cruise + tailwind)));
}
