// Time in a search: what is due, and what happens as it passes.
#include "level/solver/play.h"

static void add_timer(Timers *timers, int tick, bool harmful) {
    if (tick <= 0)
        return;
    timers->next = timers->next ? min_int(timers->next, tick) : tick;
    timers->last = max_int(timers->last, tick);
    if (harmful)
        timers->next_harmful = timers->next_harmful ? min_int(timers->next_harmful, tick) : tick;
}

static void add_trigger_timers(const Solver *solver, int index, Timers *timers) {
    const Trigger *trigger = &solver->level->triggers.items[index];
    const TriggerFacts *state = &solver->now.triggers[index];
    const TriggerTraits traits = solver->layout->triggers[index];
    add_timer(timers, state->due > 0 ? max_int(state->due, state->resume) : 0, traits.harmful);
    add_timer(timers, state->resume, traits.harmful);
    for (int i = 0; i < trigger->condition_count; i++) {
        const Condition *condition = &trigger->conditions[i];
        if (condition_traits(condition)->subject == NAMES_NONE &&
            condition->number >= solver->now.tally->clock && trigger_can_fire(solver, index))
            add_timer(timers, condition->number + 1, traits.delicate);
    }
}

Timers timers_find(Solver *solver) {
    const Level *level = solver->level;
    const Layout *layout = solver->layout;
    Timers timers = {0};
    solver->work_left -= 2 * level->triggers.count + layout->features.count;
    for (int i = 0; i < level->triggers.count; i++)
        add_trigger_timers(solver, i, &timers);
    for (int i = 0; i < layout->features.count; i++)
        add_timer(&timers, solver->now.things[layout->features.items[i].object].due, true);
    if (level->time > solver->now.tally->clock)
        add_timer(&timers, level->time, false);
    return timers;
}

static bool has_come(const Solver *solver, int tick) {
    return tick > 0 && tick <= solver->now.tally->clock;
}

static void do_what_is_due(Solver *solver) {
    const Layout *layout = solver->layout;
    for (int i = 0; i < layout->features.count; i++)
        if (has_come(solver, solver->now.things[layout->features.items[i].object].due))
            gate_time_up(solver, layout->features.items[i].object);
    for (int i = 0; i < solver->level->triggers.count; i++) {
        const TriggerFacts *state = &solver->now.triggers[i];
        if (has_come(solver, state->resume))
            script_resume(solver, i);
        if (has_come(solver, state->due) &&
            (state->resume == 0 || solver->level->triggers.items[i].every == 0))
            script_fire(solver, i);
    }
    script_notify(solver, NO_NAME);
    script_run(solver);
}

void timers_run(Solver *solver, int ticks) {
    Tally *tally = solver->now.tally;
    const int until = tally->clock + ticks;
    solver->overflowed |= until > 1 << 30;
    while (tally->clock < until && !play_is_over(solver)) {
        const int next = timers_find(solver).next;
        fact_note(solver, &tally->clock,
                  next > 0 ? clamp_int(next, tally->clock + 1, until) : until);
        do_what_is_due(solver);
    }
}
