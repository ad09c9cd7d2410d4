#include "bot/planning/plan.h"

#include "bot/fixtures.h"
#include "bot/planning/approach.h"
#include "bot/planning/penalties.h"
#include "sim/query.h"

enum {
    SECOND = TICKS_PER_SECOND,
    NEARBY_REPLAN_TICKS = 24,
    REPLAN_TICKS = 2 * SECOND,
    CELLS_PER_TICK = 60, // a long search delays the next one, which bounds the average cost
    MAX_COOLDOWN_TICKS = 3 * SECOND,
    FAILURE_TICKS = 15 * SECOND,
    OPTIONAL_FIGHT_TICKS = 25 * SECOND, // then optional enemies are ignored, as they may be endless
    HURRY_TICKS = 12 * SECOND,
    MAX_RANGED_TRIES = 12,

    // In world units of travel.
    FIRST_LIMIT = 6 * (int)TILE,
    NEARBY_LIMIT = 24 * (int)TILE,
    CURRENT_TASK_BONUS = 3 * (int)TILE,
    FAILED_TASK_COST = 4 << 24,
    STUCK_PENALTY = 400,
};

typedef struct {
    Task task;
    int cell;
    int cost; // travel plus the task's base cost
    Push push;
} TaskChoice;

BotPlan plan_create(const NavGrid *grid) {
    return (BotPlan){.flood = flood_create(grid)};
}

void plan_free(BotPlan *plan) {
    flood_free(&plan->flood);
    route_free(&plan->route);
    free(plan->tasks.items);
}

void plan_report_stuck(BotPlan *plan, const BotContext *context, Vec2 position) {
    const int tick = context->world->progress.tick;
    plan->stuck_spots[plan->stuck_count++ % MAX_REMEMBERED] =
        (StuckSpot){position, tick + 2 * FAILURE_TICKS};
    plan->next_replan = tick;
}

static void refresh_tasks(BotPlan *plan, const BotContext *context) {
    const int tick = context->world->progress.tick;
    tasks_collect(&plan->tasks, context, tick < plan->hurry_until);
    for (int i = 0; i < plan->tasks.count; i++) {
        Task *task = &plan->tasks.items[i];
        task->base_cost -= task_is_same(task, &plan->task) ? CURRENT_TASK_BONUS : 0;
        for (int j = 0; j < min_int(plan->failure_count, MAX_REMEMBERED); j++)
            if (tick < plan->failures[j].until && task_is_same(task, &plan->failures[j].task))
                task->base_cost = FAILED_TASK_COST + 64 * (plan->failures[j].until - tick);
    }
}

static void start_search(BotPlan *plan, const BotContext *context) {
    penalties_update(context);
    for (int i = 0; i < min_int(plan->stuck_count, MAX_REMEMBERED); i++) {
        const Shape spot = shape_circle(plan->stuck_spots[i].position, 0);
        if (context->world->progress.tick < plan->stuck_spots[i].until)
            nav_grid_add_penalty(context->grid, &spot, CELL_SIZE / 2, STUCK_PENALTY);
    }
    flood_start(&plan->flood, context->grid, context->position);
}

static int least_travel(const BotContext *context, const Task *task) {
    const Vec2 nearest = shape_nearest(&task->place, context->position);
    return max_int(floor_int(vec2_distance(context->position, nearest) - task->reach), 0);
}

static bool could_beat(const Task *task, int travel, const TaskChoice *best) {
    return travel + task->base_cost < best->cost &&
           (task->max_travel == 0 || travel <= task->max_travel);
}

static void consider(TaskChoice *best, const Task *task, Approach approach) {
    if (approach.cell != NO_CELL && could_beat(task, approach.cost, best))
        *best = (TaskChoice){*task, approach.cell, approach.cost + task->base_cost, best->push};
}

// Widens the flood until no task beyond it could be cheaper. False when it has reached every cell
// that it can.
static bool search_outward(BotPlan *plan, const BotContext *context, int furthest,
                           TaskChoice *best) {
    for (int limit = FIRST_LIMIT;; limit += limit / 2) {
        const bool more = flood_spread(&plan->flood, context->grid, limit);
        bool promising = false;
        for (int i = 0; i < plan->tasks.count; i++) {
            const Task *task = &plan->tasks.items[i];
            const int least = least_travel(context, task);
            if (task->type != TASK_PUSH && least <= limit && could_beat(task, least, best))
                consider(best, task, approach_directly(context, &plan->flood, task));
        }
        for (int i = 0; i < plan->tasks.count && !promising; i++) {
            const Task *task = &plan->tasks.items[i];
            promising = could_beat(task, max_int(limit, least_travel(context, task)), best);
        }
        if (!more || !promising || limit >= furthest)
            return more;
    }
}

static void consider_push(const BotPlan *plan, const BotContext *context, Task task,
                          TaskChoice *best) {
    Push push;
    if (!push_plan(context, &plan->flood, &context->world->obstacles.items[task.slot], &push))
        return;
    task.place = shape_circle(push_start_position(context->world, &push), 0);
    task.reach = CELL_SIZE * 0.75f;
    Approach approach = approach_directly(context, &plan->flood, &task);
    approach.cost = least_travel(context, &task); // leaves out the penalties around the cargo
    consider(best, &task, approach);
    if (task_is_same(&best->task, &task))
        best->push = push;
}

// Considers the tasks that need a complete flood: pushing cargo, and shooting unreachable targets.
static void search_indirect(const BotPlan *plan, const BotContext *context, TaskChoice *best) {
    const int count = plan->tasks.count;
    int tried = 0;
    for (int i = 0; i < count; i++) { // the start rotates, so that every task gets tried
        const Task *task = &plan->tasks.items[(i + plan->flood.round * MAX_RANGED_TRIES) % count];
        if (task->max_travel > 0 || !could_beat(task, 0, best))
            continue;
        if (task->type == TASK_PUSH)
            consider_push(plan, context, *task, best);
        else if (task_is_attack(task) && tried++ < MAX_RANGED_TRIES)
            consider(best, task, approach_at_range(context, &plan->flood, task));
    }
}

static void adopt(BotPlan *plan, const BotContext *context, const TaskChoice *choice) {
    if (!task_is_same(&choice->task, &plan->task))
        plan->no_progress_ticks = 0;
    plan->task = choice->task;
    plan->push = choice->push;
    route_trace(&plan->route, &plan->flood, context->grid, choice->cell);
}

static void replan(BotPlan *plan, const BotContext *context) {
    TaskChoice best = {.cell = NO_CELL, .cost = UNREACHED};
    refresh_tasks(plan, context);
    start_search(plan, context);
    if (!search_outward(plan, context, UNREACHED / 2, &best))
        search_indirect(plan, context, &best);
    adopt(plan, context, &best);

    const int tick = context->world->progress.tick;
    const int cooldown = plan->flood.reached.count / CELLS_PER_TICK;
    plan->revision = context->grid->revision;
    plan->cooldown_until = tick + clamp_int(cooldown, 6, MAX_COOLDOWN_TICKS);
    plan->next_replan =
        tick + (best.cell == NO_CELL ? NEARBY_REPLAN_TICKS : REPLAN_TICKS) + 3 * cooldown;
    plan->next_nearby_replan = tick + NEARBY_REPLAN_TICKS;
}

// Switches to a cheaper task nearby if there is one, and otherwise keeps the current route.
static void replan_nearby(BotPlan *plan, const BotContext *context) {
    plan->next_nearby_replan = context->world->progress.tick + NEARBY_REPLAN_TICKS;
    refresh_tasks(plan, context);
    TaskChoice best = {.cell = NO_CELL, .cost = UNREACHED};
    for (int i = 0; i < plan->tasks.count; i++) {
        const Task *task = &plan->tasks.items[i];
        if (!task_is_same(task, &plan->task))
            continue;
        const int travel =
            max_int(least_travel(context, task), round_int(route_length_left(&plan->route)));
        if (task->max_travel == 0 || travel <= 2 * task->max_travel)
            best.cost = min_int(best.cost, task->base_cost + travel);
    }
    int kept = 0;
    for (int i = 0; i < plan->tasks.count; i++) {
        const Task task = plan->tasks.items[i];
        const int least = least_travel(context, &task);
        if (task.type != TASK_PUSH && least < NEARBY_LIMIT && could_beat(&task, least, &best) &&
            !task_is_same(&task, &plan->task))
            plan->tasks.items[kept++] = task;
    }
    plan->tasks.count = kept;
    if (best.cost == UNREACHED && plan->task.type != TASK_NONE) {
        plan->next_replan = 0; // the current task is not worth doing any more
    } else if (kept > 0) {
        start_search(plan, context);
        search_outward(plan, context, NEARBY_LIMIT, &best);
        if (best.cell != NO_CELL)
            adopt(plan, context, &best);
    }
}

// The ticks that the ship may spend at a task without progress before it tries another.
static int task_timeout(const Task *task) {
    switch (task->type) {
    case TASK_KILL:
    case TASK_DESTROY:
        return (task->max_travel > 0 ? 5 : 12) * SECOND;
    case TASK_PUSH:
        return 15 * SECOND;
    case TASK_REVIVE:
        return 4 * REVIVE_TICKS;
    case TASK_ENTER:
    case TASK_COLLECT:
    case TASK_PRESS:
        return 3 * SECOND / 2;
    default:
        return INT32_MAX;
    }
}

static void record_failure(BotPlan *plan, int tick) {
    plan->failures[plan->failure_count++ % MAX_REMEMBERED] =
        (FailedTask){plan->task, tick + FAILURE_TICKS};
    plan->no_progress_ticks = 0;
}

// Updates the plan's timers. True when the task has been completed or has failed.
static bool update_progress(BotPlan *plan, const BotContext *context, bool engaged) {
    const int tick = context->world->progress.tick;
    const Task *task = &plan->task;
    plan->optional_fight_ticks += task->type == TASK_KILL && task->max_travel > 0 ? 1 : -1;
    plan->optional_fight_ticks = max_int(plan->optional_fight_ticks, 0);
    if (plan->optional_fight_ticks > OPTIONAL_FIGHT_TICKS) {
        plan->optional_fight_ticks = 0;
        plan->hurry_until = tick + HURRY_TICKS;
    }

    plan->no_progress_ticks += engaged || route_is_on_last_leg(&plan->route);
    if (task_is_attack(task) && context->dealt_damage)
        plan->no_progress_ticks = 0;
    if (task->type == TASK_PUSH && !push_is_under_way(context->world, &plan->push)) {
        plan->no_progress_ticks = 0;
        return true;
    }
    const bool over = !task_is_pending(task, context);
    // A pressed plate is put off too, or one that comes up again would always be the nearest task.
    if (plan->no_progress_ticks > task_timeout(task) || (over && task->type == TASK_PRESS)) {
        record_failure(plan, tick);
        return true;
    }
    return over;
}

static bool route_is_stale(const BotPlan *plan, const BotContext *context) {
    const Task *task = &plan->task;
    Vec2 place = task->place.center;
    if (task->type == TASK_KILL)
        place = context->world->enemies.items[task->slot].body.shape.center;
    else if (task->type == TASK_FOLLOW)
        place = context->world->players[task->slot].body.shape.center;
    const float leeway = TILE + route_length_left(&plan->route) / 2;
    return plan->route.lost || vec2_distance(place, task->place.center) > leeway;
}

void plan_update(BotPlan *plan, const BotContext *context, bool engaged) {
    const int tick = context->world->progress.tick;
    const bool over = update_progress(plan, context, engaged);
    // Keep pushing cargo that has only just touched its plate, until it reaches the middle.
    if (!over && plan->task.type == TASK_PUSH &&
        fixture_is_weighted(context->world, &context->world->obstacles.items[plan->task.slot]))
        return;
    const bool outdated =
        plan->revision != context->grid->revision || (!engaged && route_is_stale(plan, context));
    if (over || tick >= plan->next_replan || (outdated && tick >= plan->cooldown_until))
        replan(plan, context);
    else if (tick >= plan->next_nearby_replan)
        replan_nearby(plan, context);
}
