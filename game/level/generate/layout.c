// Builds the graph of rooms on a coarse grid: a random main path from the start to the exit, locked
// doors across it, side rooms for their keys, and loops that never lead around a door.
#include "level/generate/plan.h"

enum { LOOP_PERCENT = 85, LAYOUT_TRIES_FOR_A_LOOP = 12 };

static const Spot STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static int room_at(const LevelPlan *plan, Spot grid) {
    for (int i = 0; i < plan->room_count; i++)
        if (plan->rooms[i].grid.x == grid.x && plan->rooms[i].grid.y == grid.y)
            return i;
    return NO_ROOM;
}

static bool is_free(const LevelPlan *plan, Spot grid) {
    return grid.x >= 0 && grid.x < GRID_COLUMNS && grid.y >= 0 && grid.y < GRID_ROWS &&
           room_at(plan, grid) == NO_ROOM;
}

static bool may_loop(const PlanRoom *room) {
    return room->role != ROOM_EXIT && !room->last;
}

static int loops_at(const LevelPlan *plan, Spot grid, int section) {
    int neighbours = 0;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        const int other = room_at(plan, spot_moved(grid, STEPS[i], 1));
        neighbours += other != NO_ROOM && plan->rooms[other].section == section &&
                      may_loop(&plan->rooms[other]);
    }
    return neighbours - 1;
}

static void add_room(LevelPlan *plan, RoomRole role, Spot grid, int parent, bool locked) {
    const int section = plan->rooms[parent].section;
    plan->rooms[plan->room_count] =
        (PlanRoom){.role = role, .grid = grid, .section = section + locked};
    plan->links[plan->link_count++] =
        (RoomLink){parent, plan->room_count, locked ? section : NO_LOCK};
    plan->room_count++;
}

static bool extend_main_path(LevelPlan *plan, RoomRole role, bool locked) {
    const int parent = plan->room_count - 1;
    const int first = rng_int(&plan->rng, 0, COUNT_OF(STEPS) - 1);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        const Spot grid =
            spot_moved(plan->rooms[parent].grid, STEPS[(first + i) % COUNT_OF(STEPS)], 1);
        if (!is_free(plan, grid))
            continue;
        add_room(plan, role, grid, parent, locked);
        return true;
    }
    return false;
}

// Adds the room beside a combat room of that section, preferably where it closes a loop.
static bool add_side_room(LevelPlan *plan, RoomRole role, int section) {
    int best = -1, best_parent = NO_ROOM;
    Spot best_grid = {0};
    for (int parent = 0; parent < plan->room_count; parent++) {
        const PlanRoom *room = &plan->rooms[parent];
        if (room->section != section || !may_loop(room) || room->role == ROOM_START)
            continue;
        for (int i = 0; i < COUNT_OF(STEPS); i++) {
            const Spot grid = spot_moved(room->grid, STEPS[i], 1);
            const int score = rng_int(&plan->rng, 0, 9) + 8 * loops_at(plan, grid, section);
            if (!is_free(plan, grid) || score <= best)
                continue;
            best = score;
            best_parent = parent;
            best_grid = grid;
        }
    }
    if (best_parent != NO_ROOM)
        add_room(plan, role, best_grid, best_parent, false);
    return best_parent != NO_ROOM;
}

static bool are_linked(const LevelPlan *plan, int earlier, int later) {
    for (int i = 0; i < plan->link_count; i++)
        if (plan->links[i].from == earlier && plan->links[i].to == later)
            return true;
    return false;
}

static void add_loops(LevelPlan *plan) {
    for (int later = 1; later < plan->room_count; later++) {
        for (int earlier = 0; earlier < later; earlier++) {
            const PlanRoom *a = &plan->rooms[earlier], *b = &plan->rooms[later];
            const bool beside = abs(a->grid.x - b->grid.x) + abs(a->grid.y - b->grid.y) == 1;
            if (beside && a->section == b->section && may_loop(a) && may_loop(b) &&
                !are_linked(plan, earlier, later) && plan_roll(plan, LOOP_PERCENT))
                plan->links[plan->link_count++] = (RoomLink){earlier, later, NO_LOCK};
        }
    }
}

// False when a room has no free neighbouring cell to go in.
static bool try_layout(LevelPlan *plan) {
    plan->room_count = 1;
    plan->link_count = 0;
    plan->rooms[0] = (PlanRoom){.role = ROOM_START};
    plan->rooms[0].grid.x = rng_int(&plan->rng, 0, GRID_COLUMNS - 1);
    plan->rooms[0].grid.y = rng_int(&plan->rng, 0, GRID_ROWS - 1);

    // The last lock is on the last arena, and an earlier one halves the way there.
    const int fights = min_int(3 + (plan->depth + rng_int(&plan->rng, 0, 3)) / 8, 5);
    const int locks = fights > 4 ? 2 : 1;
    const int early_arena = rng_int(&plan->rng, 1, fights - 2);
    for (int i = 0; i < fights; i++) {
        const bool last = i == fights - 1;
        const bool arena = last || (i == early_arena && plan->depth > 1);
        if (!extend_main_path(plan, arena ? ROOM_ARENA : ROOM_HALL, last || (locks == 2 && i == 2)))
            return false;
        plan->rooms[plan->room_count - 1].last = last;
    }
    if (!extend_main_path(plan, ROOM_EXIT, false))
        return false;
    for (int section = 0; section < locks; section++)
        if (!add_side_room(plan, ROOM_VAULT, section))
            return false;
    if (!add_side_room(plan, ROOM_CACHE, rng_int(&plan->rng, 0, locks - 1)))
        return false;
    add_loops(plan);
    return true;
}

void plan_layout(LevelPlan *plan) {
    for (int tries = 1;; tries++)
        if (try_layout(plan) &&
            (plan->link_count >= plan->room_count || tries > LAYOUT_TRIES_FOR_A_LOOP))
            return;
}
