// Fires the level's triggers as the facts change. A search follows the simulation's rules. In a
// survey a condition is met once it could have been, and each trigger runs once, without waiting.
#include "level/solver/play.h"

enum { SURVEYED = -1 }; // as `met`: the survey has run it

static void put_on_agenda(Solver *solver, int index) {
    solver->work_left--;
    if (!solver->on_agenda[index])
        PLAY_PUSH(solver, &solver->agenda, index);
    solver->on_agenda[index] = true;
}

void script_notify(Solver *solver, int name) {
    const IndexRun run = name_index_run(&solver->layout->watchers, name);
    for (const int *index = run.end; index > run.begin; index--) // the agenda is a stack
        put_on_agenda(solver, index[-1]);
}

static bool can_end(const Solver *solver, const Condition *condition) {
    if (condition_traits(condition)->subject != NAMES_PLATES)
        return true;
    EACH_NAMED (index, &solver->layout->named, condition->name)
        if (plate_can_rise(solver, *index))
            return true;
    return false;
}

static bool place_is_met(const Solver *solver, const Trigger *trigger, const Condition *condition) {
    const NameFacts *name = &solver->now.names[condition->name];
    const bool ends = condition_traits(condition)->on_end;
    if (!solver->in_order)
        return ends ? (name->was || name->left) && can_end(solver, condition) : name->was;
    // A friend can stay behind in an area.
    if (solver->start.players > 1 && !ends && !condition->negated && trigger->condition_count > 1 &&
        !solver->layout->triggers[trigger - solver->level->triggers.items].harmful)
        return name->was;
    return ends ? (name->was || name->left) && name->inside == 0 : name->inside > 0;
}

static bool mortals_are_met(const Solver *solver, const Condition *condition) {
    const int name = condition->name;
    const NameFacts *facts = &solver->now.names[name];
    if (name == NO_NAME ? !solver->layout->has_bosses
                        : !level_name_is(solver->level, name, NAMES_MORTALS))
        return false;
    // Even a wave that the difficulty leaves empty has to come first.
    const bool to_come = facts->awaited && !facts->spawned &&
                         (solver->start.in_play || solver->outlook != OUTLOOK_GENEROUS);
    const NumberSort number = condition_traits(condition)->number;
    const bool from_the_start = (number == NUMBER_PERCENT && condition->number >= 100) ||
                                (number == NUMBER_PHASE && condition->number <= 1);
    const int may_live = number == NUMBER_LEFT ? condition->number : 0;
    return (facts->living <= may_live && !to_come) || (number != NUMBER_NONE && facts->hurt) ||
           from_the_start;
}

static bool holds(const Solver *solver, const Trigger *trigger, const Condition *condition) {
    const NameFacts *name = &solver->now.names[condition->name];
    const NameSort subject = condition_traits(condition)->subject;
    switch (subject) {
    case NAMES_NONE:
        return !solver->in_order || solver->now.tally->clock > condition->number;
    case NAMES_AREAS:
    case NAMES_PLATES:
        return place_is_met(solver, trigger, condition);
    case NAMES_MORTALS:
        return mortals_are_met(solver, condition);
    case NAMES_COUNTERS:
        return name->counter >= condition->number &&
               level_name_is(solver->level, condition->name, subject);
    case NAMES_SOLIDS:
        return name->slammed || solver->outlook == OUTLOOK_GENEROUS;
    default:
        return name->taken;
    }
}

bool condition_is_met(const Solver *solver, const Trigger *trigger, const Condition *condition) {
    if (condition->negated && !solver->in_order)
        return true;
    // When to set off a destructive trigger is the player's choice, which the solver does not
    // search.
    if (condition_traits(condition)->at_will)
        return condition->negated || !solver->in_order ||
               !solver->layout->triggers[trigger - solver->level->triggers.items].destructive;
    return holds(solver, trigger, condition) != condition->negated;
}

static bool never_holds_again(const Solver *solver, const Trigger *trigger,
                              const Condition *condition) {
    const NameSort subject = condition_traits(condition)->subject;
    const bool lasts = subject == NAMES_NONE || subject == NAMES_PICKUPS || subject == NAMES_FINDS;
    return lasts && condition->negated && !condition_is_met(solver, trigger, condition);
}

bool trigger_is_too_late(const Solver *solver, const Trigger *trigger) {
    ConditionSet possible = 0;
    for (int i = 0; i < trigger->condition_count; i++)
        possible |= (ConditionSet)!never_holds_again(solver, trigger, &trigger->conditions[i]) << i;
    return !trigger_groups_met(trigger, possible);
}

// In play, a trigger that has fired on a plate which stays down cannot fire again.
static bool is_latched(const Solver *solver, int index) {
    const Trigger *trigger = &solver->level->triggers.items[index];
    const Condition *only = &trigger->conditions[0];
    return trigger->condition_count == 1 && !only->negated && !can_end(solver, only);
}

bool trigger_can_fire(const Solver *solver, int index) {
    return !solver->now.triggers[index].fired ||
           (solver->level->triggers.items[index].repeats && !is_latched(solver, index));
}

void script_resume(Solver *solver, int index) {
    const Trigger *trigger = &solver->level->triggers.items[index];
    TriggerFacts *state = &solver->now.triggers[index];
    // Where a harmless loop has got to makes no new state, or waiting would never be given up.
    const bool idles = trigger->every > 0 && !solver->layout->triggers[index].harmful;
    int step = state->step, resume = 0;
    while (resume == 0 && step < trigger->action_count) {
        const Action *action = layout_action(solver->layout, trigger, step++);
        solver->work_left--;
        action_play(solver, trigger, action);
        if (action_traits(action)->waits && solver->in_order && action->number > 0)
            resume = solver->now.tally->clock + action->number;
    }
    (idles ? fact_note : fact_set)(solver, &state->step, step);
    (idles ? fact_note : fact_set_timer)(solver, &state->resume, resume);
}

void script_fire(Solver *solver, int index) {
    const Trigger *trigger = &solver->level->triggers.items[index];
    TriggerFacts *state = &solver->now.triggers[index];
    Tally *tally = solver->now.tally;
    const bool idles = trigger->every > 0 && !solver->layout->triggers[index].harmful;
    if (!state->fired)
        fact_note(solver, &tally->deeds, tally->deeds + 1);
    fact_set(solver, &state->fired, true);
    fact_set_timer(solver, &state->due,
                   solver->in_order && trigger->every > 0 ? tally->clock + trigger->every : 0);
    if (!solver->in_order)
        fact_note(solver, &state->met, SURVEYED);
    (idles ? fact_note : fact_set)(solver, &state->step, 0);
    script_resume(solver, index);
}

static void look_at(Solver *solver, int index) {
    const Trigger *trigger = &solver->level->triggers.items[index];
    TriggerFacts *state = &solver->now.triggers[index];
    if (state->met == SURVEYED || !trigger_can_fire(solver, index))
        return;
    ConditionSet met = 0;
    for (int i = 0; i < trigger->condition_count; i++)
        met |= (ConditionSet)condition_is_met(solver, trigger, &trigger->conditions[i]) << i;
    solver->work_left -= trigger->condition_count;
    const ConditionSet before = solver->in_order ? (ConditionSet)state->met : 0;
    fact_set(solver, &state->met, (int)met);
    if (!(trigger_groups_met(trigger, met) & ~trigger_groups_met(trigger, before)) ||
        state->due > 0)
        return;
    if (solver->in_order && trigger->delay > 0)
        fact_set_timer(solver, &state->due, solver->now.tally->clock + trigger->delay);
    else
        script_fire(solver, index);
}

void script_run(Solver *solver) {
    while (solver->agenda.count > 0) {
        const int index = solver->agenda.items[--solver->agenda.count];
        solver->on_agenda[index] = false;
        if (!play_is_over(solver))
            look_at(solver, index);
    }
}

void script_begin(Solver *solver) {
    while (solver->agenda.count > 0)
        solver->on_agenda[solver->agenda.items[--solver->agenda.count]] = false;
    for (int i = solver->level->triggers.count - 1; i >= 0; i--)
        put_on_agenda(solver, i);
    for (int i = 0; !solver->in_order && i < solver->level->triggers.count; i++) {
        if (solver->now.triggers[i].resume > 0)
            script_resume(solver, i);
        if (solver->now.triggers[i].due > 0)
            script_fire(solver, i);
    }
    script_run(solver);
}
