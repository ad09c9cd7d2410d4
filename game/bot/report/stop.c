// The bot is asked afresh what it would do, so the answer needs nothing but the world.
#include "bot/report/stop.h"

#include "bot/fixtures.h"
#include "bot/planning/penalties.h"
#include "bot/report/inquiry.h"
#include "sim/query.h"

const char *const STOP_REASON_NAMES[STOP_REASON_COUNT] = {
    "none",   "destroyed",   "core_lost", "trigger",     "out_of_time", "no_goal", "shut_out",
    "no_way", "pushed_back", "blocked",   "cannot_hurt", "waiting",     "stuck"};

static const SkillTraits ANY_SKILL = {.dodges = true};
static const Perception NOTHING_SEEN;

void inquiry_blame(Inquiry *inquiry, StopReason reason, const char *before, StopThing cause,
                   const char *after) {
    inquiry->stop.reason = reason;
    inquiry->stop.cause = cause;
    text_add(&inquiry->why, before);
    thing_describe(&cause, &inquiry->why);
    text_add(&inquiry->why, after);
}

void inquiry_trace(Inquiry *inquiry, int cell) {
    inquiry->route.points.count = 0;
    for (; cell != NO_CELL; cell = inquiry->flood.visits[cell].parent)
        LIST_PUSH(&inquiry->route.points, inquiry->context.grid->cells[cell].spot);
}

// Leaves the tasks that the goal itself asks for, and returns the nearest of them.
static Task keep_goal_tasks(TaskList *tasks, const BotContext *context) {
    Task nearest = {0};
    int kept = 0, least = UNREACHED;
    for (int i = 0; i < tasks->count; i++) {
        const Task task = tasks->items[i];
        if (task.base_cost >= TIER_UNLOCK / 2 || task.max_travel > 0 ||
            task_subject(&task) == SUBJECT_SHIP)
            continue;
        tasks->items[kept++] = task;
        const int cost = choice_least_travel(context, &task) +
                         (task.type == TASK_COLLECT ? 0 : TIER_UNLOCK); // a key comes first
        if (cost < least) {
            least = cost;
            nearest = task;
        }
    }
    tasks->count = kept;
    return nearest;
}

// Sets the task, and the route if there is one. Returns whether there is.
static bool find_aim(Inquiry *inquiry) {
    const BotContext *context = &inquiry->context;
    TaskList tasks = {0};
    tasks_collect(&tasks, context, true);
    penalties_update(context);
    inquiry->task = keep_goal_tasks(&tasks, context);
    TaskChoice choice = NO_CHOICE;
    flood_start(&inquiry->flood, context->grid, context->position);
    choice_search_all(&choice, context, &inquiry->flood, &tasks, 0);
    for (int i = 0; choice.cell != NO_CELL && i < tasks.count; i++)
        if (task_is_same(&tasks.items[i], &choice.task))
            inquiry->task = tasks.items[i];
    inquiry_trace(inquiry, choice.cell);
    free(tasks.items);
    return choice.cell != NO_CELL;
}

static void find_reason(Inquiry *inquiry) {
    const World *world = inquiry->world;
    const bool has_route = find_aim(inquiry);
    const bool impossible = world->progress.loss == LOSS_IMPOSSIBLE;
    const bool has_task = inquiry->task.type != TASK_NONE;
    const bool stalled =
        inquiry->watch ? bot_watch_is_stalled(inquiry->watch) : has_task && !has_route;
    if (world->progress.outcome == OUTCOME_LOST && !impossible) {
        inquire_into_loss(inquiry);
    } else if (world->level->goal == GOAL_NONE) {
        inquiry->stop.reason = STOP_NO_GOAL;
        text_add(&inquiry->why, "the level has no goal, so it never ends");
    } else if (!stalled && !impossible) {
        const bool shut = has_task && !has_route;
        text_add(&inquiry->why, shut ? "its time ran out, and until then " : "its time ran out");
        if (shut)
            inquire_into_no_way(inquiry);
        inquiry->stop.reason = STOP_OUT_OF_TIME;
    } else if (inquiry->watch && bot_watch_repeated_death(inquiry->watch)) {
        text_add(&inquiry->why, "it kept coming back at a checkpoint, and the last time ");
        inquire_into_blow(inquiry, bot_watch_repeated_death(inquiry->watch));
    } else if (!has_task) {
        inquire_into_waiting(inquiry);
    } else if (has_route) {
        inquire_into_hindrance(inquiry);
    } else {
        inquire_into_no_way(inquiry);
    }
    if (impossible)
        text_add(&inquiry->why, ", so the game ended the level");
}

static void write_sentence(Inquiry *inquiry) {
    BotStop *stop = &inquiry->stop;
    const bool lost = inquiry->world->progress.outcome == OUTCOME_LOST;
    Text text = {0};
    text_format(&text, "the bot %s at x=%.1f y=%.1f after %.1f s",
                inquiry->world->progress.loss == LOSS_DESTROYED ? "was destroyed"
                : lost                                          ? "lost"
                                                                : "stopped",
                (double)(stop->position.x / TILE), (double)(stop->position.y / TILE),
                (double)stop->tick / TICKS_PER_SECOND);
    if (stop->target.kind[0]) {
        text_format(&text, ", trying to %s ", stop->aim);
        thing_describe(&stop->target, &text);
    }
    text_format(&text, ": %s", text_string(&inquiry->why));
    string_set(stop->sentence, sizeof stop->sentence, text.data);
    text_free(&text);
}

BotStop bot_explain(const World *world, const BotWatch *watch) {
    const int player =
        world->progress.loss == LOSS_DESTROYED ? last_ship_hurt(world) : world->progress.leader;
    Inquiry inquiry = {.world = world,
                       .watch = watch,
                       .stop = {.tick = world_ticks(world),
                                .position = world->players[player].body.shape.center,
                                .aim = ""}};
    if (world->progress.outcome == OUTCOME_WON)
        return inquiry.stop;
    NavGrid grid = nav_grid_create(world);
    Wishes wishes = wishes_create(world);
    context_begin(&inquiry.context, world, world->progress.leader, &grid, &wishes);
    inquiry.context.traits = &ANY_SKILL;
    inquiry.context.perception = &NOTHING_SEEN;
    inquiry.flood = flood_create(&grid);
    find_reason(&inquiry);
    inquiry.stop.aim = task_verb(&inquiry.task);
    inquiry.stop.target = thing_of_task(world, &inquiry.task);
    write_sentence(&inquiry);
    text_free(&inquiry.why);
    route_free(&inquiry.route);
    flood_free(&inquiry.flood);
    wishes_free(&wishes);
    nav_grid_free(&grid);
    return inquiry.stop;
}

const StopThing *bot_stop_culprit(const BotStop *stop) {
    return stop->cause.line > 0 ? &stop->cause : &stop->target;
}
