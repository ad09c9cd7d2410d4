#include "sim/mission/triggers.h"

#include "sim/fixtures/door.h"
#include "sim/fixtures/machinery.h"
#include "sim/fixtures/teleporter.h"
#include "sim/mission/census.h"
#include "sim/mission/trigger_hooks.h"
#include "sim/state/timers.h"

static TriggerCondition *const CONDITIONS[WHEN_COUNT] = {
#define TRIGGER_EVENT(UPPER, name, condition, ...) condition,
#include "level/trigger_event_table.h"
#undef TRIGGER_EVENT
};

static ActionFunction *const ACTIONS[DO_COUNT] = {
#define TRIGGER_ACTION(UPPER, name, function, ...) function,
#include "level/trigger_action_table.h"
#undef TRIGGER_ACTION
};

bool trigger_is_live(const World *world, int index) {
    const TriggerState *state = &world->triggers[index];
    return state->fired == 0 || state->countdown > 0 || state->waiting > 0 ||
           world->level->triggers.items[index].repeats;
}

static ConditionSet holding(const TriggerState *state) {
    return (ConditionSet)state->others_hold << 1 | state->holds;
}

ConditionSet trigger_conditions_met(const World *world, int index) {
    const Trigger *trigger = &world->level->triggers.items[index];
    const TriggerState *state = &world->triggers[index];
    ConditionSet met = 0;
    for (int i = 0; i < trigger->condition_count; i++) {
        const Condition *condition = &trigger->conditions[i];
        const ConditionSet bits =
            condition_traits(condition)->on_end ? (ConditionSet)state->ended : holding(state);
        met |= (condition->negated ? ~bits : bits) & 1u << i;
    }
    return met;
}

// Brings the trigger's conditions up to date, and returns those of the groups that have just come
// to be met.
static ConditionSet watch(World *world, int index) {
    const Trigger *trigger = &world->level->triggers.items[index];
    TriggerState *state = &world->triggers[index];
    ConditionSet before = world->progress.tick > 1 ? trigger_conditions_met(world, index) : 0;
    ConditionSet holds = 0;
    for (int i = 0; i < trigger->condition_count; i++) {
        const Condition *condition = &trigger->conditions[i];
        holds |= (ConditionSet)CONDITIONS[condition->when](world, condition) << i;
        if (condition_traits(condition)->momentary && !condition->negated)
            before &= ~(1u << i);
    }
    state->ended = (int)(((ConditionSet)state->ended | holding(state)) & ~holds);
    state->holds = holds & 1;
    state->others_hold = (int)(holds >> 1);
    return trigger_groups_met(trigger, trigger_conditions_met(world, index)) &
           ~trigger_groups_met(trigger, before);
}

// If a gate now parts the ships, the others are brought to the one that set the trigger off.
static void choose_leader(World *world, const Trigger *trigger, ConditionSet met) {
    for (int i = 0; i < trigger->condition_count; i++) {
        const Condition *condition = &trigger->conditions[i];
        if ((met & 1u << i) && condition_locks_in(condition))
            world->progress.leader = census_of(world, condition->name)->player;
    }
}

// Runs the actions up to the next `wait`.
static void run_actions(World *world, const Trigger *trigger, TriggerState *state) {
    while (state->waiting == 0 && state->next_action < trigger->action_count) {
        const Action *action =
            &world->level->actions.items[trigger->first_action + state->next_action++];
        ACTIONS[action->verb](world, trigger, action);
    }
}

static void update(World *world, int index) {
    const Trigger *trigger = &world->level->triggers.items[index];
    TriggerState *state = &world->triggers[index];
    const ConditionSet met = watch(world, index);
    if (met && state->countdown == 0 && (state->fired == 0 || trigger->repeats)) {
        state->countdown = trigger->delay + 1;
        choose_leader(world, trigger, met);
    }
    // A new event starts the actions over, but `every` lets the last round finish.
    const bool held_up = trigger->every > 0 && state->waiting > 0 && state->countdown == 1;
    const bool fires = !held_up && count_down(&state->countdown);
    if (count_down(&state->waiting) && !fires)
        run_actions(world, trigger, state);
    if (!fires)
        return;
    state->fired++;
    state->countdown = trigger->every;
    state->next_action = state->waiting = 0;
    run_actions(world, trigger, state);
}

void triggers_update(World *world) {
    const Level *level = world->level;
    if (level->triggers.count > 0 && world->progress.outcome == OUTCOME_UNFINISHED) {
        census_take(world);
        for (int i = 0; i < level->triggers.count; i++)
            update(world, i);
        teleport_apply_order(world);
        doors_apply_orders(world);
        machinery_apply_orders(world);
    }
    census_clear(world);
}
