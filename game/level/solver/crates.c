// Where a crate can be pushed. It goes from point to point of a lattice of half tiles, and each
// push needs room for a ship behind it. A crate cannot be pulled, so one in a corner stays there.
#include "base/math/angle.h"
#include "level/solver/play.h"

static const float STEP = TILE / 2;
static const float LEEWAY = 6; // for walls that are not on the lattice

typedef struct {
    int x, y;
} Cell;

typedef struct {
    Solver *solver;
    int crate, wanted;
    Cell corner;  // of the window that is searched
    bool by_shot; // shots and pulses may move it, from wherever they come
    bool escapes; // it can leave the window, or be teleported
    int queued;
} Pushing;

static const Cell WAYS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static Vec2 point_of(const Pushing *pushing, Cell cell) {
    return vec2((float)(pushing->corner.x + cell.x) * STEP,
                (float)(pushing->corner.y + cell.y) * STEP);
}

static bool is_in_window(Cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < WINDOW && cell.y < WINDOW;
}

// A cell's stamp is `cell_stamp` once its region is known, and one more once it has been queued.
static int region_at(const Pushing *pushing, Cell cell) {
    Solver *solver = pushing->solver;
    const int slot = cell.y * WINDOW + cell.x;
    if (is_in_window(cell) && solver->cell_stamps[slot] >= solver->cell_stamp)
        return solver->cell_regions[slot];
    Space *floor = solver->layout->floor;
    int region = space_find(floor, NULL, zone_near(point_of(pushing, cell), 0.05f));
    if (region == NO_REGION)
        region = space_find(floor, NULL, zone_near(point_of(pushing, cell), LEEWAY));
    if (is_in_window(cell)) {
        solver->cell_stamps[slot] = solver->cell_stamp;
        solver->cell_regions[slot] = region;
    }
    return region;
}

static bool is_free(const Solver *solver, int region) {
    if (region == NO_REGION)
        return false;
    EACH_MARK (link, solver->layout->floor, region)
        if (feature_blocks(solver, play_feature(solver, link)))
            return false;
    return true;
}

static void visit(Pushing *pushing, Cell cell) {
    Solver *solver = pushing->solver;
    if (!is_free(solver, region_at(pushing, cell)))
        return;
    const int slot = cell.y * WINDOW + cell.x;
    if (!is_in_window(cell)) {
        pushing->escapes = true;
    } else if (solver->cell_stamps[slot] == solver->cell_stamp) {
        solver->cell_stamps[slot]++;
        solver->cell_queue[pushing->queued++] = slot;
    }
}

static bool can_be_pushed(const Pushing *pushing, Cell cell, Cell way) {
    const Solver *solver = pushing->solver;
    for (int aside = -1; aside <= 1; aside++) {
        const Cell behind = {cell.x - 2 * way.x + aside * way.y,
                             cell.y - 2 * way.y + aside * way.x};
        if (region_set_has(&solver->wide, region_at(pushing, behind)))
            return true;
    }
    const WallFilter walls = {solver->layout->walls, BLOCKS_SHOTS, solver->wall_absent};
    const Shape gap =
        shape_circle(point_of(pushing, (Cell){cell.x - 2 * way.x, cell.y - 2 * way.y}), 1);
    return pushing->by_shot && !walls_overlap(&walls, &gap);
}

static bool is_carried(const Solver *solver, int region, Cell way) {
    EACH_MARK (link, solver->layout->floor, region) {
        const Feature *feature = play_feature(solver, link);
        const Vec2 flow = angle_vector(play_object(solver, feature->object)->facing);
        if (feature->sort == FEATURE_CURRENT && solver->now.things[feature->object].used &&
            vec2_dot(flow, vec2((float)way.x, (float)way.y)) > 0.3f)
            return true;
    }
    return false;
}

static bool is_wanted(const Pushing *pushing, int plate) {
    const Solver *solver = pushing->solver;
    const int under = solver->now.things[pushing->crate].plate;
    if (pushing->wanted != NONE)
        return plate == pushing->wanted;
    return plate_needs_load(solver, plate) && !deed_is_risky(solver, DEED_WEIGH, plate) &&
           (under == NONE ||
            play_object(solver, under)->opens != play_object(solver, plate)->opens ||
            !play_object(solver, under)->hold);
}

static int plate_in(Pushing *pushing, int region) {
    const Solver *solver = pushing->solver;
    EACH_MARK (link, solver->layout->floor, region) {
        const Feature *feature = play_feature(solver, link);
        pushing->escapes |=
            feature->sort == FEATURE_TELEPORTER && solver->now.things[feature->object].active;
        if (feature->sort == FEATURE_SENSOR && is_wanted(pushing, feature->object))
            return feature->object;
    }
    return NONE;
}

static Cell cell_of(Vec2 point) {
    return (Cell){round_int(point.x / STEP), round_int(point.y / STEP)};
}

static void start_at(Pushing *pushing, Vec2 point) {
    const Cell cell = cell_of(point);
    visit(pushing, (Cell){cell.x - pushing->corner.x, cell.y - pushing->corner.y});
}

// Where the lattice cannot follow the crate, any plate that a ship can get to will do.
static int plate_in_reach(const Pushing *pushing) {
    Solver *solver = pushing->solver;
    solver->work_left -= solver->level->objects.count;
    for (int i = 0; i < solver->level->objects.count; i++)
        if (is_wanted(pushing, i) && reach_touch(solver, &solver->wide, i) != NO_REGION)
            return i;
    return NONE;
}

int crate_find_plate(Solver *solver, int crate, int wanted) {
    const ThingInfo *info = &solver->start.infos[crate];
    const int under = solver->now.things[crate].plate;
    const Vec2 from = under == NONE ? info->shape.center : play_object(solver, under)->shape.center;
    const Cell middle = cell_of(from);
    Pushing pushing = {.solver = solver,
                       .crate = crate,
                       .wanted = wanted,
                       .corner = {middle.x - WINDOW / 2, middle.y - WINDOW / 2},
                       .by_shot = play_has_tricks(solver) &&
                                  (air_content_at(solver, aabb_of_point(from), 0) & AIR_SHIP),
                       .escapes = info->displaced};
    solver->cell_stamp += 2;
    start_at(&pushing, from);
    // One that is stuck in a corner is brought back.
    if (under == NONE || !solver->in_order)
        start_at(&pushing, play_object(solver, crate)->shape.center);
    for (int at = 0; at < pushing.queued && !play_is_spent(solver); at++) {
        const Cell cell = {solver->cell_queue[at] % WINDOW, solver->cell_queue[at] / WINDOW};
        const int region = region_at(&pushing, cell), plate = plate_in(&pushing, region);
        if (plate != NONE)
            return plate;
        solver->work_left -= 8;
        for (int i = 0; i < COUNT_OF(WAYS); i++)
            if (is_carried(solver, region, WAYS[i]) || can_be_pushed(&pushing, cell, WAYS[i]))
                visit(&pushing, (Cell){cell.x + WAYS[i].x, cell.y + WAYS[i].y});
    }
    return pushing.escapes ? plate_in_reach(&pushing) : NONE;
}
