#include "bot/planning/choice.h"

#include "bot/planning/approach.h"

enum { FIRST_LIMIT = 6 * (int)TILE, TRIES_OF_A_WAY = 5, LURE_COST = 100 * (int)TILE };

typedef struct {
    TaskChoice *best;
    const BotContext *context;
    Flood *flood;
    const TaskList *tasks;
    int turn;
} TaskSearch;

static float distance_to(const Shape *shape, Vec2 point) {
    return vec2_distance(point, shape_nearest(shape, point));
}

int choice_least_travel(const BotContext *context, const Task *task) {
    float least = distance_to(&task->place, context->position) - task->reach;
    for (int i = 0; i < context->grid->portals.count; i++)
        least =
            min_float(least, distance_to(&context->grid->portals.items[i].pad, context->position));
    return max_int(floor_int(least), 0);
}

bool choice_could_be_beaten(const TaskChoice *best, const Task *task, int travel) {
    return travel + task->base_cost < best->cost &&
           (task->max_travel == 0 || travel <= task->max_travel);
}

// Returns whether it is the new best.
static bool consider(TaskChoice *best, const Task *task, Approach approach, Means means) {
    if (approach.cell == NO_CELL || !choice_could_be_beaten(best, task, approach.cost))
        return false;
    *best = (TaskChoice){.task = *task,
                         .cell = approach.cell,
                         .cost = approach.cost + task->base_cost,
                         .means = means};
    return true;
}

static void consider_direct(const TaskSearch *search, int limit) {
    for (int i = 0; i < search->tasks->count; i++) {
        const Task *task = &search->tasks->items[i];
        const int least = choice_least_travel(search->context, task);
        if (task->type != TASK_PUSH && !task_is_slam(task) && least <= limit &&
            choice_could_be_beaten(search->best, task, least))
            consider(search->best, task, approach_directly(search->context, search->flood, task),
                     MEANS_DIRECT);
    }
}

// Widens the flood until no task beyond it could be cheaper. False when it has reached every cell
// that it can without a toll.
static bool search_outward(const TaskSearch *search, int furthest) {
    for (int limit = FIRST_LIMIT;; limit += limit / 2) {
        const bool more = flood_spread(search->flood, search->context->grid, limit);
        consider_direct(search, limit);
        bool promising = false;
        for (int i = 0; i < search->tasks->count && !promising; i++) {
            const Task *task = &search->tasks->items[i];
            promising = choice_could_be_beaten(
                search->best, task, max_int(limit, choice_least_travel(search->context, task)));
        }
        if (!more || !promising || limit >= furthest)
            return more;
    }
}

// The cost leaves out the penalties around the cargo, but not a toll.
static bool consider_run_up(const TaskSearch *search, Task task, Vec2 run_up, Means means) {
    task.place = shape_circle(run_up, 0);
    task.reach = CELL_SIZE * (means == MEANS_PUSH ? 0.75f : 1.5f);
    Approach approach = approach_directly(search->context, search->flood, &task);
    if (approach.cost < ONE_WAY_TOLL)
        approach.cost = choice_least_travel(search->context, &task);
    return consider(search->best, &task, approach, means);
}

static bool consider_push(const TaskSearch *search, const Task *task, const Shape *goal) {
    Push push;
    if (!push_plan(search->context, search->flood, goal, &push))
        return false;
    if (consider_run_up(search, *task, push_start_position(search->context->world, &push),
                        MEANS_PUSH))
        search->best->push = push;
    return true;
}

// When nothing is in line with the wall, cargo is first pushed in front of it.
static void consider_ram(const TaskSearch *search, const Task *task) {
    Ram ram;
    if (ram_plan(search->context, search->flood, task, &ram)) {
        if (consider_run_up(search, *task, ram.run_up, MEANS_RAM))
            search->best->ram = ram;
        return;
    }
    for (int heading = 0;
         (task->type == TASK_BREACH || task->type == TASK_CRACK) && heading < HEADING_COUNT;
         heading += 2) {
        const Shape front = ram_front_of(&task->place, nav_grid_heading(heading));
        if (flood_cost(search->flood, nav_grid_cell_at(search->context->grid, front.center)) <
                UNREACHED &&
            consider_push(search, task, &front))
            return;
    }
}

static void consider_shot(const TaskSearch *search, const Task *task) {
    const Approach straight = approach_at_range(search->context, search->flood, task);
    if (straight.cell != NO_CELL)
        consider(search->best, task, straight, MEANS_DIRECT);
    else
        consider(search->best, task, approach_by_mirror(search->context, search->flood, task),
                 MEANS_BANK);
}

static void consider_lure(const TaskSearch *search, Task task) {
    Handle lured = {0};
    const Approach bait = approach_as_bait(search->context, search->flood, &task, &lured);
    task.base_cost += LURE_COST;
    if (consider(search->best, &task, bait, MEANS_LURE))
        search->best->lured = lured;
}

// The means that need a complete flood. Each is dear, so only some tasks are tried in one search.
typedef enum { WAY_NONE, WAY_PUSH, WAY_LURE, WAY_RAM, WAY_SHOT, WAY_COUNT } IndirectWay;

static IndirectWay indirect_way(const Task *task) {
    if (task->max_travel > 0)
        return WAY_NONE;
    if (task->type == TASK_PRESS)
        return task->base_cost < TIER_IDLE - LURE_COST ? WAY_LURE : WAY_NONE;
    if (task->type == TASK_PUSH)
        return WAY_PUSH;
    return task_is_slam(task) ? WAY_RAM : task_is_attack(task) ? WAY_SHOT : WAY_NONE;
}

// The most promising tasks are always tried, and the others take turns.
static bool has_its_turn(int rank, int count, int turn) {
    return rank < TRIES_OF_A_WAY ||
           (rank + turn % count * TRIES_OF_A_WAY) % (count - TRIES_OF_A_WAY) < TRIES_OF_A_WAY;
}

static void search_indirect(const TaskSearch *search) {
    PriorityQueue queue = {0};
    int counts[WAY_COUNT] = {0}, ranks[WAY_COUNT] = {0};
    for (int i = 0; i < search->tasks->count; i++) {
        const Task *task = &search->tasks->items[i];
        if (indirect_way(task) == WAY_NONE || !choice_could_be_beaten(search->best, task, 0))
            continue;
        counts[indirect_way(task)]++;
        const int cost = task->base_cost + choice_least_travel(search->context, task);
        queue_push(&queue, (QueueEntry){max_int(cost + TIER_UNLOCK, 0), i});
    }
    while (queue.count > 0) {
        const Task *task = &search->tasks->items[queue_pop(&queue).index];
        const IndirectWay way = indirect_way(task);
        if (!has_its_turn(ranks[way]++, counts[way], search->turn) ||
            !choice_could_be_beaten(search->best, task, 0))
            continue;
        if (way == WAY_PUSH)
            consider_push(search, task, &task->place);
        else if (way == WAY_LURE)
            consider_lure(search, *task);
        else if (way == WAY_RAM)
            consider_ram(search, task);
        else
            consider_shot(search, task);
    }
    free(queue.items);
}

void choice_search_nearby(TaskChoice *best, const BotContext *context, Flood *flood,
                          const TaskList *tasks, int furthest) {
    search_outward(&(TaskSearch){best, context, flood, tasks, 0}, furthest);
}

void choice_search_all(TaskChoice *best, const BotContext *context, Flood *flood,
                       const TaskList *tasks, int turn) {
    const TaskSearch search = {best, context, flood, tasks, turn};
    if (search_outward(&search, ONE_WAY_TOLL / 2))
        return;
    consider_direct(&search, UNREACHED);
    search_indirect(&search);
    if (!flood_has_more_below(flood, best->cost))
        return;
    flood_spread(flood, context->grid, UNREACHED - 1);
    consider_direct(&search, UNREACHED);
    search_indirect(&search);
}
