// Which parts of the air are joined as things stand, and what is in each. Nothing in one part can
// affect another: no shot, blast or body gets past a wall or a shut gate.
#include "level/solver/play.h"

static int part_of(Solver *solver, int region) {
    int *part = solver->air_part;
    while (part[region] != region)
        region = part[region] = part[part[region]];
    return region;
}

static void join(Solver *solver, int a, int b) {
    if (a != NO_REGION && b != NO_REGION) {
        const int root = part_of(solver, b);
        solver->air_part[part_of(solver, a)] = root;
    }
}

static bool is_open(const Solver *solver, int object) {
    const ThingState *thing = &solver->now.things[object];
    return thing->presence != THING_THERE || thing->active || thing->ajar ||
           (solver->outlook == OUTLOOK_GENEROUS &&
            layout_traits(solver->layout, object)->breaks_by_slam);
}

static bool is_clear(Solver *solver, int region) {
    const Space *air = solver->layout->air;
    EACH_MARK (link, air, region) {
        solver->work_left--;
        if (!is_open(solver, air->links.items[link].mark))
            return false;
    }
    return true;
}

static void join_open_regions(Solver *solver) {
    const Space *air = solver->layout->air;
    solver->work_left -= 2 * air->regions.count + air->borders.count;
    for (int i = 0; i < air->regions.count; i++) {
        solver->air_part[i] = i;
        solver->part_content[i] = is_clear(solver, i); // borrowed until the parts are known
    }
    for (int i = 0; i < air->borders.count; i++) {
        const Border *border = &air->borders.items[i];
        const int from = air->borders.items[border->back].to;
        if (solver->part_content[from] && solver->part_content[border->to])
            join(solver, from, border->to);
    }
}

static void add_content(Solver *solver, int region, int content) {
    if (region != NO_REGION)
        solver->part_content[part_of(solver, region)] |= content;
}

// Nothing goes through a teleporter that the ship has left behind, unless something else shoves.
static bool may_be_used(Solver *solver, int region) {
    const int content = solver->part_content[part_of(solver, region)] | solver->now.tally->anywhere;
    return solver->outlook == OUTLOOK_GENEROUS ||
           (content & (AIR_SHIP | AIR_VISITED | AIR_MACHINE | AIR_EXPLOSIVE));
}

// Teleporters take crates and shoved enemies too.
static void join_teleporters(Solver *solver) {
    const Layout *layout = solver->layout;
    solver->work_left -= layout->features.count + layout->floor->regions.count;
    for (int i = 0; i < layout->floor->regions.count; i++)
        if (region_set_has(&solver->wide, i))
            add_content(solver, solver->air_of[i], AIR_VISITED);
    for (int i = 0; i < layout->features.count; i++) {
        const Feature *feature = &layout->features.items[i];
        if (feature->sort != FEATURE_TELEPORTER || !solver->now.things[feature->object].active)
            continue;
        const Vec2 place = play_object(solver, layout->destinations[feature->object])->shape.center;
        const int from = space_find(layout->air, NULL, (Zone){feature->box, 0});
        const int to = space_find(layout->air, NULL, zone_near(place, 1));
        if (from == NO_REGION || to == NO_REGION || !may_be_used(solver, from))
            continue;
        add_content(solver, to, solver->part_content[part_of(solver, from)] | AIR_MACHINE);
        join(solver, from, to);
    }
}

static void mark_absent_walls(Solver *solver) {
    const Layout *layout = solver->layout;
    for (int i = layout->wall_objects.count - 1; i >= 0 && layout->wall_objects.items[i] != NONE;
         i--) {
        const int object = layout->wall_objects.items[i];
        const bool gate = layout_traits(layout, object)->opens;
        solver->work_left--;
        solver->wall_absent[i] = gate ? is_open(solver, object) : !play_is_there(solver, object);
        if (solver->wall_absent[i])
            solver->view_key = hash_word(solver->view_key, (uint64_t)i);
    }
}

void air_update(Solver *solver) {
    const int count = solver->layout->air->regions.count;
    join_open_regions(solver);
    for (int i = 0; i < count; i++)
        solver->part_content[i] = 0;
    for (int i = 0; i < count; i++)
        add_content(solver, i, solver->now.air[i]);
    for (int i = 0; i < solver->room_list.count; i++)
        add_content(solver, solver->air_of[solver->room_list.items[i]], AIR_SHIP);
    if (play_has_tricks(solver))
        join_teleporters(solver);
    mark_absent_walls(solver);
}

int air_content_at(Solver *solver, Aabb box, int needed) {
    Space *air = solver->layout->air;
    const int count =
        space_leaves_in(air, (Zone){aabb_grown(box, 0.5f), 0}, solver->leaves, air->nodes.count);
    int content = solver->now.tally->anywhere;
    for (int i = 0; i < count; i++) {
        const int part =
            solver->part_content[part_of(solver, air->nodes.items[solver->leaves[i]].region)];
        content |= (part & needed) == needed ? part : 0;
    }
    return content;
}
