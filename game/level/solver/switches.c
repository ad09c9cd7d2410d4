// Plates, areas and the gates that plates open.
#include "level/solver/play.h"

// The ticks for which a plate still counts after a ship has left it, since its whole path is
// tested.
enum { CAUTIOUS_GRACE = 1, LIKELY_GRACE = 3 };

static bool has_its_key(const Solver *solver, int index) {
    return layout_traits(solver->layout, index)->takes_key &&
           (solver->now.tally->keys >> play_object(solver, index)->color & 1);
}

static void shut_after(Solver *solver, int index, int ticks) {
    ThingState *gate = &solver->now.things[index];
    const int grace = play_has_tricks(solver) ? LIKELY_GRACE : CAUTIOUS_GRACE;
    if (solver->in_order && gate->active && !has_its_key(solver, index))
        fact_set_timer(solver, &gate->due, solver->now.tally->clock + ticks + grace);
}

void gate_open(Solver *solver, int index) {
    ThingState *gate = &solver->now.things[index];
    if (!gate->used)
        fact_note(solver, &solver->now.tally->deeds, solver->now.tally->deeds + 1);
    fact_note(solver, &gate->used, true);
    fact_set(solver, &gate->active, true);
    fact_set_timer(solver, &gate->due, 0);
    if (play_object(solver, index)->time > 0)
        shut_after(solver, index, play_object(solver, index)->time);
}

void gate_close(Solver *solver, int index) {
    fact_set(solver, &solver->now.things[index].active, false);
    fact_set_timer(solver, &solver->now.things[index].due, 0);
}

static void set_on(Solver *solver, int index, bool on) {
    const LevelObject *object = play_object(solver, index);
    const int change = on ? 1 : -1;
    fact_set(solver, &solver->now.things[index].active, on);
    if (object->opens != NO_NAME) {
        NameFacts *gates = &solver->now.names[object->opens];
        fact_note(solver, &gates->plates_up, gates->plates_up - change);
    }
    if (object->name != NO_NAME) {
        NameFacts *name = &solver->now.names[object->name];
        fact_note(solver, &name->inside, name->inside + change);
        fact_set(solver, &name->was, true);
        script_notify(solver, object->name);
    }
}

void gate_time_up(Solver *solver, int index) {
    const LevelObject *gate = play_object(solver, index);
    gate_close(solver, index);
    if (gate->time == 0 || gate->name == NO_NAME)
        return;
    EACH_NAMED (plate, &solver->layout->plates, gate->name) {
        solver->work_left--;
        const ThingState *state = &solver->now.things[*plate];
        if (state->active && state->load == LOAD_NONE)
            set_on(solver, *plate, false);
    }
}

bool plate_can_rise(const Solver *solver, int plate) {
    const LevelObject *object = play_object(solver, plate);
    return object->hold || (object->opens != NO_NAME && solver->layout->names[object->opens].timed);
}

static void press(Solver *solver, int plate) {
    const int name = play_object(solver, plate)->opens;
    const bool changed = !solver->now.things[plate].active;
    if (changed)
        set_on(solver, plate, true);
    if (name == NO_NAME || solver->now.names[name].plates_up > 0 ||
        !(changed || plate_can_rise(solver, plate)))
        return;
    if (!solver->in_order) {
        fact_set(solver, &solver->now.names[name].replated, true);
        return;
    }
    EACH_NAMED (gate, &solver->layout->named, name) {
        solver->work_left--;
        if (play_is_there(solver, *gate) && layout_traits(solver->layout, *gate)->opens &&
            (changed || play_object(solver, *gate)->time > 0)) {
            gate_open(solver, *gate);
            fact_set_timer(solver, &solver->now.things[*gate].due, 0);
        }
    }
}

static bool a_load_keeps_it_open(Solver *solver, int name) {
    EACH_NAMED (plate, &solver->layout->plates, name) {
        solver->work_left--;
        if (solver->now.things[*plate].load != LOAD_NONE && !play_object(solver, *plate)->hold)
            return solver->now.names[name].plates_up == 0;
    }
    return false;
}

static void release(Solver *solver, int plate) {
    const LevelObject *object = play_object(solver, plate);
    if (solver->now.things[plate].load != LOAD_NONE || !solver->now.things[plate].active)
        return;
    if (object->hold)
        set_on(solver, plate, false);
    if (object->opens == NO_NAME || !plate_can_rise(solver, plate) ||
        a_load_keeps_it_open(solver, object->opens))
        return;
    EACH_NAMED (gate, &solver->layout->named, object->opens) {
        const int time = play_object(solver, *gate)->time;
        solver->work_left--;
        if (layout_traits(solver->layout, *gate)->opens && (object->hold || time > 0) &&
            solver->now.things[*gate].due == 0)
            shut_after(solver, *gate, time);
    }
}

void sensor_change(Solver *solver, int index, bool on) {
    if (!play_is_there(solver, index) || !(on || solver->in_order))
        return;
    if (on)
        fact_note(solver, &solver->now.things[index].used, true);
    if (play_object(solver, index)->class != OBJECT_AREA)
        (on ? press : release)(solver, index);
    else if (solver->now.things[index].active != on)
        set_on(solver, index, on);
}

void plate_load(Solver *solver, int plate, int load) {
    fact_set(solver, &solver->now.things[plate].load, load);
    if (load >= 0)
        fact_set(solver, &solver->now.things[load].plate, plate);
    sensor_change(solver, plate, true);
}

void plate_lift(Solver *solver, int plate) {
    const int load = solver->now.things[plate].load;
    if (load >= 0)
        fact_set(solver, &solver->now.things[load].plate, NONE);
    fact_set(solver, &solver->now.things[plate].load, LOAD_NONE);
    sensor_change(solver, plate, false);
}

bool plate_needs_load(const Solver *solver, int plate) {
    const LevelObject *object = play_object(solver, plate);
    const ThingState *state = &solver->now.things[plate];
    return state->presence == THING_THERE && state->load == LOAD_NONE &&
           object_is_plate(solver->layout->defs, object) &&
           (object->opens != NO_NAME || object->name != NO_NAME) &&
           (!state->active ||
            (plate_can_rise(solver, plate) && (solver->in_order || object->hold)));
}

// A gate waits for its doorway to be clear, so a ship gets through from a plate that is next to it.
static bool is_within_a_leap(const Solver *solver, const Shape *plate, const Shape *gate) {
    const float leap = 2 * SHIP_HALF + LIKELY_GRACE * solver->pace.dash;
    return aabb_overlap(aabb_grown(shape_bounds(plate), leap), shape_bounds(gate));
}

// For a survey, in which a plate that a ship has stood on stays down.
void gate_follow_plates(Solver *solver, int index) {
    const LevelObject *gate = play_object(solver, index);
    if (gate->name == NO_NAME || !solver->now.names[gate->name].replated)
        return;
    bool needs_the_ship = false, near = false;
    EACH_NAMED (plate, &solver->layout->plates, gate->name) {
        const LevelObject *object = play_object(solver, *plate);
        solver->work_left--;
        if (object->hold && play_is_there(solver, *plate) &&
            solver->now.things[*plate].load == LOAD_NONE) {
            needs_the_ship = true;
            near |= is_within_a_leap(solver, &object->shape, &gate->shape);
        }
    }
    if (!needs_the_ship || near || gate->time > 0)
        gate_open(solver, index);
    else
        fact_set(solver, &solver->now.things[index].ajar, true);
}
