#include "bot/planning/plan.h"

#include "bot/fixtures.h"
#include "bot/planning/penalties.h"
#include "sim/query.h"

#define JUMP_DISTANCE (1.5f * TILE) // further in a tick than a ship can fly

enum {
    SECOND = TICKS_PER_SECOND,
    NEARBY_REPLAN_TICKS = 24,
    REPLAN_TICKS = 2 * SECOND,
    CELLS_PER_TICK = 60, // a long search delays the next one, which bounds the average cost
    MAX_COOLDOWN_TICKS = 3 * SECOND,
    OPTIONAL_FIGHT_TICKS = 25 * SECOND, // then optional enemies are ignored, as they may be endless
    HURRY_TICKS = 12 * SECOND,
    LURE_TICKS = 12 * SECOND,
    HELD_UP_TICKS = 14 * SECOND, // on a route without getting further along it

    // In world units of travel.
    NEARBY_LIMIT = 24 * (int)TILE,
    CURRENT_TASK_BONUS = 3 * (int)TILE,
};

BotPlan plan_create(const NavGrid *grid) {
    return (BotPlan){.flood = flood_create(grid)};
}

void plan_free(BotPlan *plan) {
    flood_free(&plan->flood);
    route_free(&plan->route);
    itinerary_free(&plan->itinerary);
    free(plan->tasks.items);
}

void plan_report_stuck(BotPlan *plan, const BotContext *context, Vec2 position) {
    memory_add_stuck_spot(&plan->memory, position, context->world->progress.tick);
    plan->next_replan = context->world->progress.tick;
}

const Enemy *plan_missile(const BotPlan *plan, const World *world) {
    const Ram *ram = &plan->ram;
    if (plan->means == MEANS_RAM && ram->missile.list == LIST_ENEMIES)
        return world_enemy(world, (Handle){ram->missile.slot, ram->generation});
    if (plan->means == MEANS_LURE)
        return world_enemy(world, plan->lured);
    const Enemy *reserve = ram_reserve(world);
    const bool must_die = plan->task.type == TASK_KILL && plan->task.max_travel == 0 &&
                          reserve == &world->enemies.items[plan->task.slot];
    return must_die ? NULL : reserve;
}

static void refresh_tasks(BotPlan *plan, const BotContext *context) {
    const int tick = context->world->progress.tick;
    tasks_collect(&plan->tasks, context, tick < plan->hurry_until);
    if (plan->relief.holding)
        LIST_PUSH(&plan->tasks, task_hold(context->world, plan->relief.plate));
    plan->situation = memory_situation(context->world);
    for (int i = 0; i < plan->tasks.count; i++) {
        Task *task = &plan->tasks.items[i];
        task->base_cost -= task_is_same(task, &plan->task) ? CURRENT_TASK_BONUS : 0;
        task->base_cost = memory_cost(&plan->memory, task, plan->situation, tick);
    }
}

static void start_search(BotPlan *plan, const BotContext *context) {
    penalties_update(context);
    memory_mark_stuck_spots(&plan->memory, context->grid, context->world->progress.tick);
    flood_start(&plan->flood, context->grid, context->position);
}

static void adopt(BotPlan *plan, const BotContext *context, const TaskChoice *choice) {
    if (!task_is_same(&choice->task, &plan->task)) {
        plan->no_progress_ticks = plan->held_up_ticks = 0;
        plan->least_left = INFINITY;
    }
    plan->task = choice->task;
    plan->means = choice->means;
    plan->push = choice->push;
    plan->ram = choice->ram;
    plan->lured = choice->lured;
    route_trace(&plan->route, &plan->flood, context->grid, choice->cell);
    plan->itinerary.stops.count = 0;
    // The last stretch into a place is flown without a route, which will not do among moving walls.
    if (choice->cell == NO_CELL || !plan_ends_in_touch(plan) || plan->route.jumps ||
        !context->grid->cells[choice->cell].swept)
        return;
    Vec2 *end = &plan->route.points.items[0];
    const Vec2 inside = task_entry_point(&plan->task, *end);
    if (nav_grid_is_clear(context->grid, SHIP_HALF, *end, inside))
        *end = inside;
}

static void replan(BotPlan *plan, const BotContext *context) {
    TaskChoice best = NO_CHOICE;
    refresh_tasks(plan, context);
    start_search(plan, context);
    choice_search_all(&best, context, &plan->flood, &plan->tasks, plan->searches++);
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
    TaskChoice best = NO_CHOICE;
    for (int i = 0; i < plan->tasks.count; i++) {
        const Task *task = &plan->tasks.items[i];
        if (!task_is_same(task, &plan->task))
            continue;
        const int travel =
            max_int(choice_least_travel(context, task), round_int(route_length_left(&plan->route)));
        if (task->max_travel == 0 || travel <= 2 * task->max_travel)
            best.cost = min_int(best.cost, task->base_cost + travel);
    }
    int kept = 0;
    for (int i = 0; i < plan->tasks.count; i++) {
        const Task task = plan->tasks.items[i];
        const int least = choice_least_travel(context, &task);
        if (task.type != TASK_PUSH && least < NEARBY_LIMIT &&
            choice_could_be_beaten(&best, &task, least) && !task_is_same(&task, &plan->task))
            plan->tasks.items[kept++] = task;
    }
    plan->tasks.count = kept;
    if (best.cost == UNREACHED && plan->task.type != TASK_NONE) {
        plan->next_replan = 0; // the current task is not worth doing any more
    } else if (kept > 0) {
        start_search(plan, context);
        choice_search_nearby(&best, context, &plan->flood, &plan->tasks, NEARBY_LIMIT);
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
    case TASK_HOLD:
    case TASK_SLAM:
    case TASK_FLING:
    case TASK_BREACH:
    case TASK_CRACK:
        return 15 * SECOND;
    case TASK_REVIVE:
        return 4 * REVIVE_TICKS;
    case TASK_ENTER:
    case TASK_LEAVE:
    case TASK_COLLECT:
    case TASK_PRESS:
        return 3 * SECOND / 2;
    default:
        return INT32_MAX;
    }
}

static bool is_held_up(BotPlan *plan, const BotContext *context, bool engaged) {
    const float left = route_length_left(&plan->route);
    const bool busy = engaged || context->dealt_damage || context->on_itinerary;
    plan->held_up_ticks = left < plan->least_left ? 0 : plan->held_up_ticks + !busy;
    plan->least_left = min_float(plan->least_left, left);
    return plan->held_up_ticks > HELD_UP_TICKS && !route_is_on_last_leg(&plan->route) &&
           task_subject(&plan->task) != SUBJECT_SHIP && task_subject(&plan->task) != SUBJECT_ENEMY;
}

static bool step_is_done(const BotPlan *plan, const World *world) {
    if (plan->means == MEANS_PUSH)
        return !push_is_under_way(world, &plan->push);
    return plan->means == MEANS_RAM &&
           (!ram_has_missile(world, &plan->ram) ||
            (plan->ram_in_flight && !body_view(world, plan->ram.missile)->shoved));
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
    const bool step_done = step_is_done(plan, context->world);
    plan->ram_in_flight =
        plan->means == MEANS_RAM && body_view(context->world, plan->ram.missile)->shoved > 0;
    if (step_done) {
        plan->no_progress_ticks = plan->held_up_ticks = 0;
        plan->least_left = INFINITY;
        return true;
    }
    const bool over = !task_is_pending(task, context);
    if (over)
        memory_add_attempt(&plan->memory, task, plan->situation);
    const bool timed_out =
        plan->no_progress_ticks > (plan->means == MEANS_LURE ? LURE_TICKS : task_timeout(task)) &&
        !plan->relief.holding;
    if (over || !(timed_out || is_held_up(plan, context, engaged)))
        return over;
    memory_add_failure(&plan->memory, task, tick);
    plan->no_progress_ticks = plan->held_up_ticks = 0;
    return true;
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

// True when something has happened that cannot wait for the next plan.
static bool is_overtaken(BotPlan *plan, const BotContext *context) {
    const bool racing = context->wishes->racing;
    const bool jumped = vec2_distance(plan->last_position, context->position) > JUMP_DISTANCE;
    const bool race_on = racing && (!plan->was_racing || plan->revision != context->grid->revision);
    plan->last_position = context->position;
    plan->was_racing = racing;
    if (jumped) {
        plan->least_left = INFINITY;
        plan->relief = (Relief){0};
    }
    return relief_update(&plan->relief, context) || jumped || race_on;
}

void plan_update(BotPlan *plan, const BotContext *context, bool engaged) {
    const int tick = context->world->progress.tick;
    const bool over = update_progress(plan, context, engaged);
    const bool overtaken = is_overtaken(plan, context);
    // Keep pushing cargo that has only just touched its plate, until it reaches the middle.
    if (!over && plan->task.type == TASK_PUSH &&
        fixture_is_weighted(context->world, &context->world->obstacles.items[plan->task.slot],
                            context->player))
        return;
    const bool outdated =
        plan->revision != context->grid->revision || (!engaged && route_is_stale(plan, context));
    const bool committed = context->on_itinerary || plan->ram_in_flight;
    if (over || overtaken || (outdated && tick >= plan->cooldown_until) ||
        (!committed && tick >= plan->next_replan))
        replan(plan, context);
    else if (!committed && tick >= plan->next_nearby_replan)
        replan_nearby(plan, context);
}
