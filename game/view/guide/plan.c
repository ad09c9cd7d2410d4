#include "view/guide/plan.h"

#include "sim/mission/triggers.h"
#include "sim/mission/waves.h"
#include "sim/query.h"

// These bound the time and the stack that a level of thousands of triggers can take.
enum { MOST_WORK = 400000, DEEPEST = 100 };

typedef struct {
    const Survey *survey;
    const Chart *chart;
    const World *world;
    int *trigger_memos, *barrier_memos; // 0, or one more than an index into `memos`
    LIST(Task) memos;
    Targets targets;
    int work, depth;
    Plan plan;
} Planner;

typedef bool ActionTest(const ActionTraits *traits);

static const Task WAITING = {.need.sort = NEED_TIME};

static Task open_barrier(Planner *planner, int slot);
static Task fire_any(Planner *planner, ActionTest *does, int name);

static bool spawns(const ActionTraits *traits) {
    return traits->spawns;
}

static bool opens(const ActionTraits *traits) {
    return traits->opens;
}

static bool starts(const ActionTraits *traits) {
    return traits->starts;
}

static bool counts(const ActionTraits *traits) {
    return traits->adds || traits->sets;
}

static bool wins(const ActionTraits *traits) {
    return traits->wins;
}

static bool teleports(const ActionTraits *traits) {
    return traits->teleports;
}

static bool is_found(const Task *task) {
    return task->need.sort != NEED_NOTHING;
}

// Doing comes before waiting, and the near before the far.
static Task better(Task a, Task b) {
    if (!is_found(&a) || !is_found(&b))
        return is_found(&a) ? a : b;
    const bool a_waits = a.need.sort <= NEED_WAIT, b_waits = b.need.sort <= NEED_WAIT;
    if (a_waits != b_waits)
        return a_waits ? b : a;
    return b.approach.cost < a.approach.cost ? b : a;
}

static bool spend(Planner *planner, int work) {
    planner->work = min_int(planner->work + work, MOST_WORK);
    return planner->work < MOST_WORK;
}

// NOLINTBEGIN(misc-no-recursion): a need leads to a barrier or a trigger, and those to needs

// For a need that has no targets yet.
static Task bring_targets(Planner *planner, Need need) {
    const World *world = planner->world;
    if (need_count_coming(world, need) > 0 || need_has_dying(world, need))
        return WAITING;
    Task best = {0};
    const ObjectIndices *in_waves = wave_objects(world);
    for (int i = 0, last = NO_NAME; i < in_waves->count; i++) {
        const int wave = world_object(world, in_waves->items[i])->wave;
        if (wave != last && need_concerns(world, need, in_waves->items[i])) {
            best = better(best, fire_any(planner, spawns, wave));
            last = wave;
        }
    }
    return best;
}

static Task meet_need(Planner *planner, Need need) {
    const World *world = planner->world;
    if (!spend(planner, world->level->objects.count + world->enemies.count))
        return (Task){0};
    need_list_targets(world, need, &planner->targets);
    if (planner->targets.count == 0)
        return bring_targets(planner, need);
    const Task task = {
        .need = need,
        .approach = approach_best(planner->survey, planner->chart, world, &planner->targets)};
    if (task.approach.node == NO_NODE) {
        if (!is_found(&planner->plan.astray))
            planner->plan.astray = task;
        return (Task){0};
    }
    const int barrier =
        survey_first_barrier(planner->survey, planner->chart, world, task.approach.node);
    return barrier == NO_SLOT ? task : open_barrier(planner, barrier);
}

static Task meet_condition(Planner *planner, int trigger, int index) {
    static const NeedSort NEEDS[NAME_SORT_COUNT] = {
        [NAMES_AREAS] = NEED_ENTER, [NAMES_PLATES] = NEED_PRESS, [NAMES_PICKUPS] = NEED_TAKE,
        [NAMES_FINDS] = NEED_TOUCH, [NAMES_MORTALS] = NEED_KILL, [NAMES_SOLIDS] = NEED_SLAM};
    const World *world = planner->world;
    const Condition *condition = &world->level->triggers.items[trigger].conditions[index];
    const TriggerEventTraits *traits = condition_traits(condition);
    const TriggerState *state = &world->triggers[trigger];
    const bool holds = index == 0 ? state->holds : state->others_hold >> (index - 1) & 1;
    Need need = {NEEDS[traits->subject], condition->name, 0};
    if (condition->negated) // a ship can leave a place, but the rest cannot be undone
        return need.sort == NEED_ENTER || need.sort == NEED_PRESS ? WAITING : (Task){0};
    if (traits->at_will)
        return (Task){.need.sort = NEED_TIME, .by_pulse = true};
    if (traits->subject == NAMES_COUNTERS)
        return fire_any(planner, counts, condition->name);
    if (need.sort == NEED_NOTHING || (traits->on_end && holds))
        return WAITING;
    if (traits->number == NUMBER_PERCENT || traits->number == NUMBER_PHASE)
        need.sort = NEED_WOUND;
    else if (need.sort == NEED_KILL)
        need.spared = condition->number;
    return meet_need(planner, need);
}

// One of a trigger's groups of `and`s. To stand in an area is of no use until the rest is done.
static Task meet_group(Planner *planner, int trigger, int first, int end) {
    const Condition *conditions = planner->world->level->triggers.items[trigger].conditions;
    const ConditionSet group = (1u << end) - (1u << first);
    ConditionSet unmet = group & ~trigger_conditions_met(planner->world, trigger);
    if (unmet == 0) // it fires again only when the ship comes back, or presses again
        unmet = group;
    Task lasting = {0}, passing = {0};
    for (int i = first; i < end; i++) {
        if (!(unmet >> i & 1))
            continue;
        const Task task = meet_condition(planner, trigger, i);
        if (!is_found(&task))
            return task;
        if (condition_locks_in(&conditions[i]) || task.need.sort <= NEED_WAIT)
            passing = better(passing, task);
        else
            lasting = better(lasting, task);
    }
    return is_found(&lasting) ? lasting : passing;
}

static Task fire(Planner *planner, int index) {
    const Trigger *trigger = &planner->world->level->triggers.items[index];
    const TriggerState *state = &planner->world->triggers[index];
    if (state->countdown > 0 || state->waiting > 0)
        return WAITING;
    Task best = {0};
    for (int first = 0, end = 1; first < trigger->condition_count; first = end++) {
        while (end < trigger->condition_count && !trigger->conditions[end].alternative)
            end++;
        best = better(best, meet_group(planner, index, first, end));
    }
    best.triggers += best.barriers == 0;
    return best;
}

// An answer is empty while it is being worked out, which ends a circle such as a key behind its own
// door.
static Task ask_once(Planner *planner, int *memos, int index, Task (*ask)(Planner *, int)) {
    if (memos[index] == 0 && planner->depth < DEEPEST) {
        LIST_PUSH(&planner->memos, (Task){0});
        memos[index] = planner->memos.count;
        planner->depth++;
        const Task task = ask(planner, index);
        planner->depth--;
        planner->memos.items[memos[index] - 1] = task;
    }
    return memos[index] ? planner->memos.items[memos[index] - 1] : (Task){0};
}

// The best way to fire a trigger that has such an action still to run. NO_NAME matches any name.
static Task fire_any(Planner *planner, ActionTest *does, int name) {
    const World *world = planner->world;
    const Level *level = world->level;
    Task best = {0};
    if (!spend(planner, level->actions.count))
        return best;
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        const TriggerState *state = &world->triggers[i];
        const bool last_round = state->waiting > 0 && state->countdown == 0 && !trigger->repeats;
        for (int j = last_round ? state->next_action : 0; j < trigger->action_count; j++) {
            const Action *action = &level->actions.items[trigger->first_action + j];
            if ((name == NO_NAME || action->name == name) && does(action_traits(action)) &&
                action->number >= 0 && trigger_is_live(world, i))
                best = better(best, ask_once(planner, planner->trigger_memos, i, fire));
        }
    }
    return best;
}

static Task find_opener(Planner *planner, int slot) {
    const World *world = planner->world;
    const Obstacle *barrier = &world->obstacles.items[slot];
    const LevelObject *object = world_object(world, barrier->object);
    const FixtureTraits *traits = obstacle_traits(world, barrier);
    Task best = {0};
    if (traits->takes_key)
        best = meet_need(planner, (Need){NEED_KEY, (int)object->color, 0});
    if (traits->opens && object->name != NO_NAME) {
        best = better(best, meet_need(planner, (Need){NEED_PLATES, object->name, 0}));
        best = better(best, fire_any(planner, opens, object->name));
    } else if (!traits->opens && (barrier->max_hp > 0 || traits->breaks_by_slam)) {
        best = meet_need(planner, (Need){NEED_BREAK, slot, 0});
    } else if (object->name != NO_NAME) {
        best = fire_any(planner, starts, object->name);
    }
    if (best.need.sort == NEED_TIME) {
        const Task at_gate =
            meet_need(planner, (Need){best.by_pulse ? NEED_PULSE : NEED_WAIT, slot, 0});
        best = is_found(&at_gate) ? at_gate : best;
    }
    if (!is_found(&best) && planner->plan.dead_end == NO_SLOT)
        planner->plan.dead_end = slot;
    best.barriers++;
    return best;
}

static Task open_barrier(Planner *planner, int slot) {
    return ask_once(planner, planner->barrier_memos, slot, find_opener);
}

// NOLINTEND(misc-no-recursion)

static Task reach_goal(Planner *planner) {
    const World *world = planner->world;
    const Goal goal = world->level->goal;
    Task task = {0};
    if (world->progress.exit_open)
        task = meet_need(planner, (Need){.sort = NEED_EXIT});
    else if (goal == GOAL_DEFEND)
        task = meet_need(planner, (Need){.sort = NEED_DEFEND});
    else if (goal == GOAL_SURVIVE)
        task = WAITING;
    else if (goal != GOAL_NONE && goal != GOAL_SCRIPT)
        task = meet_need(planner, (Need){.sort = NEED_GOAL});
    if (!is_found(&task))
        task = fire_any(planner, wins, NO_NAME);
    if (!is_found(&task) && goal != GOAL_NONE && survey_is_done(planner->survey))
        task = fire_any(planner, teleports, NO_NAME);
    return task;
}

Plan plan_make(const Survey *survey, const Chart *chart, const World *world, int barrier) {
    Planner planner = {.survey = survey,
                       .chart = chart,
                       .world = world,
                       .trigger_memos = NEW_ARRAY(int, world->level->triggers.count),
                       .barrier_memos = NEW_ARRAY(int, world->obstacles.capacity),
                       .plan.dead_end = NO_SLOT};
    const Task next = reach_goal(&planner);
    Plan plan = planner.plan;
    plan.next = next;
    if (barrier != NO_SLOT)
        plan.unlock = open_barrier(&planner, barrier);
    free(planner.trigger_memos);
    free(planner.barrier_memos);
    free(planner.memos.items);
    free(planner.targets.items);
    return plan;
}
