// Finds what first stands between the ship and a place that it cannot get to.
#include "level/solver/play.h"

// `came_by` has, for a region beyond the ship's reach, the border at which the shortest way there
// leaves that reach. Below those it has stopped teleporters, counted down from here.
enum { NO_WAY = -1, WALLED_IN = -2, BY_TELEPORTER = -3 };

static void extend(Solver *solver, int *count, int region, int by) {
    if (region_set_has(&solver->wide, region) || solver->came_by[region] != NO_WAY)
        return;
    solver->came_by[region] = by;
    solver->queue[(*count)++] = region;
}

static void find_ways(Solver *solver) {
    const Space *floor = solver->layout->floor;
    int count = 0;
    solver->work_left -= floor->regions.count + floor->borders.count;
    for (int i = 0; i < floor->regions.count; i++) {
        solver->came_by[i] = NO_WAY;
        if (region_set_has(&solver->wide, i))
            solver->queue[count++] = i;
    }
    for (int at = 0; at < count; at++) {
        const int from = solver->queue[at], by = solver->came_by[from];
        const Region *region = &floor->regions.items[from];
        for (int i = region->first_border; i < region->first_border + region->border_count; i++)
            extend(solver, &count, floor->borders.items[i].to, by == NO_WAY ? i : by);
        EACH_MARK (link, floor, from) {
            const Feature *feature = play_feature(solver, link);
            const int landing =
                reach_landing(solver, solver->layout->destinations[feature->object]);
            if (landing != NO_REGION && play_is_there(solver, feature->object))
                extend(solver, &count, landing,
                       by == NO_WAY ? BY_TELEPORTER - feature->object : by);
        }
    }
    solver->ways_known = true;
}

static Snag snag_at(SnagSort sort, int object) {
    return (Snag){sort, object, NONE, NO_NAME};
}

static Snag snag_on_border(Solver *solver, int index) {
    static const SnagSort SORTS[] = {[FEATURE_BARRIER] = SNAG_STAYS_SHUT,
                                     [FEATURE_CRACKED] = SNAG_CRACKED_WALL,
                                     [FEATURE_PLUG] = SNAG_PLUGGED,
                                     [FEATURE_PARKED] = SNAG_MACHINE_STOPPED};
    const Space *floor = solver->layout->floor;
    const int to = floor->borders.items[index].to;
    const int from = floor->borders.items[floor->borders.items[index].back].to;
    const Feature *blocker = border_blocker(solver, from, to);
    const Feature *teleporter = border_teleporter(solver, from, to);
    if (blocker)
        return snag_at(SORTS[blocker->sort], blocker->object);
    if (teleporter)
        return snag_at(SNAG_TELEPORTER_IN_THE_WAY, teleporter->object);
    return snag_at(SNAG_CURRENT, solver->layout->headways[index].object);
}

// Marks as WALLED_IN the regions that are joined to the thing, and returns how many are in `queue`.
static int mark_enclosure(Solver *solver, int index) {
    Space *floor = solver->layout->floor;
    const int leaves =
        space_leaves_in(floor, reach_zone_of(solver, index), solver->leaves, floor->nodes.count);
    int count = 0;
    for (int i = 0; i < leaves; i++)
        extend(solver, &count, floor->nodes.items[solver->leaves[i]].region, WALLED_IN);
    for (int at = 0; at < count; at++) {
        const Region *region = &floor->regions.items[solver->queue[at]];
        solver->work_left -= 1 + region->border_count;
        for (int i = region->first_border; i < region->first_border + region->border_count; i++)
            extend(solver, &count, floor->borders.items[i].to, WALLED_IN);
    }
    return count;
}

static bool is_walled_in(Solver *solver, int place) {
    const int region = reach_landing(solver, place);
    return region != NO_REGION && solver->came_by[region] == WALLED_IN;
}

// A trigger that would teleport the ships into the enclosure, or else a teleporter that leaves it.
static Snag snag_of_enclosure(Solver *solver, int index) {
    const Layout *layout = solver->layout;
    solver->work_left -= solver->level->names.count + layout->features.count;
    for (int name = 0; name < solver->level->names.count; name++) {
        const int trigger = is_walled_in(solver, layout->names[name].place)
                                ? find_teleporting(solver, name, false)
                                : NONE;
        if (trigger != NONE)
            return (Snag){SNAG_TRIGGER_NEVER_FIRES, NONE, trigger, NO_NAME};
    }
    for (int i = 0; i < layout->features.count; i++) {
        const int object = layout->features.items[i].object;
        if (layout->features.items[i].sort == FEATURE_TELEPORTER && is_walled_in(solver, object) &&
            !is_walled_in(solver, layout->destinations[object]))
            return snag_at(SNAG_WRONG_WAY, object);
    }
    return snag_at(SNAG_WALLED_OFF, index);
}

static Snag snag_behind_walls(Solver *solver, int index) {
    const int count = mark_enclosure(solver, index);
    const Snag snag = snag_of_enclosure(solver, index);
    for (int i = 0; i < count; i++)
        solver->came_by[solver->queue[i]] = NO_WAY;
    return snag;
}

// With no way back to the level's start, the ship has come through a teleporter.
static Snag snag_without_a_way(Solver *solver, int index) {
    const int start = reach_region_at(solver, solver->level->start);
    if (start == NO_REGION || region_set_has(&solver->wide, start) ||
        solver->came_by[start] != NO_WAY)
        return snag_behind_walls(solver, index);
    for (int i = 0; i < solver->layout->features.count; i++) {
        const Feature *feature = &solver->layout->features.items[i];
        if (region_set_has(&solver->wide,
                           reach_landing(solver, solver->layout->destinations[feature->object])))
            return snag_at(SNAG_DEAD_END, feature->object);
    }
    return snag_at(SNAG_DEAD_END, NONE);
}

Snag way_to(Solver *solver, int index) {
    if (reach_touch(solver, &solver->wide, index) != NO_REGION)
        return snag_at(SNAG_NONE, NONE);
    if (!solver->ways_known)
        find_ways(solver);
    Space *floor = solver->layout->floor;
    const int count =
        space_leaves_in(floor, reach_zone_of(solver, index), solver->leaves, floor->nodes.count);
    for (int i = 0; i < count; i++) {
        const int by = solver->came_by[floor->nodes.items[solver->leaves[i]].region];
        if (by != NO_WAY)
            return by >= 0 ? snag_on_border(solver, by)
                           : snag_at(SNAG_MACHINE_STOPPED, BY_TELEPORTER - by);
    }
    return snag_without_a_way(solver, index);
}
