// What a trigger's actions do to the facts. In a survey, nothing is ever taken away.
#include "level/solver/play.h"

static void bring(Solver *solver, int index) {
    ThingState *thing = &solver->now.things[index];
    const bool again = thing->presence == THING_GONE;
    if (thing->presence != THING_TO_COME && !again)
        return;
    if (!again || solver->in_order)
        fact_set(solver, &thing->presence, THING_THERE);
    if (again && solver->in_order)
        thing_count_living(solver, index, 1);
    thing_appear(solver, index);
    if (!again)
        PLAY_PUSH(solver, &solver->arrivals, index);
}

static void spawn(Solver *solver, int name) {
    NameFacts *wave = &solver->now.names[name];
    fact_note(solver, &wave->called, true);
    if (wave->stopped)
        return;
    fact_set(solver, &wave->spawned, true);
    script_notify(solver, name);
    EACH_NAMED (index, &solver->layout->in_wave, name) {
        solver->work_left--;
        bring(solver, *index);
    }
}

static void switch_wave(Solver *solver, int name, bool runs) {
    NameFacts *wave = &solver->now.names[name];
    if (runs || solver->in_order)
        fact_set(solver, &wave->stopped, !runs);
    if (!solver->in_order && !runs)
        fact_set(solver, &wave->may_stop, true);
    if (!solver->in_order && runs && wave->called)
        spawn(solver, name);
}

// A survey has each machine in whichever state helps: a current stopped, and the others running.
static void switch_machine(Solver *solver, int index, const ActionTraits *action) {
    const FixtureTraits *traits = layout_traits(solver->layout, index);
    ThingState *machine = &solver->now.things[index];
    bool runs = action->starts && !(action->stops && machine->active);
    if (runs)
        thing_start_running(solver, index);
    if (!solver->in_order)
        runs = traits->carries || traits->blows ? machine->active && !action->stops
                                                : machine->active || action->starts;
    fact_set(solver, &machine->active, runs);
}

// A gate waits for a clear doorway, so a trick is to leave a body in it.
static void switch_gate(Solver *solver, int index, const ActionTraits *action) {
    const bool toggles_shut = action->closes && solver->now.things[index].active;
    const bool may_shut = solver->in_order &&
                          !(play_has_tricks(solver) && (solver->now.tally->contents & AIR_MISSILE));
    if (action->opens && !(may_shut && toggles_shut))
        gate_open(solver, index);
    else if (may_shut)
        gate_close(solver, index);
}

static void switch_things(Solver *solver, const Action *action) {
    const ActionTraits *traits = action_traits(action);
    const bool runs = traits->starts || traits->stops;
    const bool wave =
        runs && !traits->opens && level_name_is(solver->level, action->name, NAMES_WAVES);
    if (wave)
        switch_wave(solver, action->name, traits->starts);
    EACH_NAMED (index, &solver->layout->named, action->name) {
        const FixtureTraits *fixture = layout_traits(solver->layout, *index);
        solver->work_left--;
        if (!play_is_there(solver, *index))
            continue;
        if (fixture->opens && (traits->opens || traits->closes))
            switch_gate(solver, *index, traits);
        if (fixture->machine && runs && !wave)
            switch_machine(solver, *index, traits);
    }
}

// A survey keeps the most that the counter could ever be.
static void count(Solver *solver, const Trigger *trigger, const Action *action) {
    const int top = solver->layout->names[action->name].top_count;
    int *counter = &solver->now.names[action->name].counter;
    const bool sets = action_traits(action)->sets;
    int value = action->number + (sets ? 0 : *counter);
    if (!solver->in_order && sets)
        value = max_int(*counter, 0) + max_int(action->number, 0) + max_int(-*counter, 0);
    else if (!solver->in_order)
        value = action->number > 0 && (trigger->repeats || trigger->every > 0)
                    ? top
                    : max_int(value, *counter);
    fact_set(solver, counter, clamp_int(value, -top, top));
    script_notify(solver, action->name);
}

static void teleport(Solver *solver, int name) {
    if (!solver->in_order) {
        fact_set(solver, &solver->now.names[name].arrived, true);
        return;
    }
    const int place = solver->layout->names[name].place, region = reach_landing(solver, place);
    if (region != NO_REGION) {
        solver->anchor = shape_bounds(&play_object(solver, place)->shape);
        reach_move_ship(solver, region);
    }
}

void action_play(Solver *solver, const Trigger *trigger, const Action *action) {
    const ActionTraits *traits = action_traits(action);
    Tally *tally = solver->now.tally;
    if (traits->spawns)
        spawn(solver, action->name);
    if (traits->opens || traits->closes || traits->starts || traits->stops)
        switch_things(solver, action);
    if (traits->adds || traits->sets)
        count(solver, trigger, action);
    if (traits->teleports)
        teleport(solver, action->name);
    if (tally->outcome == VERDICT_STUCK && (traits->wins || (traits->loses && solver->in_order))) {
        fact_set(solver, &tally->outcome, traits->wins ? VERDICT_WON : VERDICT_LOST);
        fact_note(solver, &tally->lost_by, (int)(trigger - solver->level->triggers.items));
    }
}
