// Follows a failure back from the goal to its cause. Each function adds its links to the chain, and
// returns false when the chain ends in something that the ship might still do.
#include "level/solver/play.h"

typedef struct {
    Solver *solver;
    Impasse *impasse;
} Chain;

static bool why_not_done(Chain chain, int index);
static bool why_not_fired(Chain chain, int index);

// False when the chain has come full circle, or is as long as it may be.
static bool add(Chain chain, Snag snag) {
    Impasse *impasse = chain.impasse;
    for (int i = 0; i < impasse->count; i++) {
        const Snag *old = &impasse->snags[i];
        if (old->sort == snag.sort && old->object == snag.object && old->trigger == snag.trigger &&
            old->name == snag.name)
            return false;
    }
    if (impasse->count == MAX_SNAGS)
        return false;
    impasse->snags[impasse->count++] = snag;
    return true;
}

static bool add_about(Chain chain, SnagSort sort, int object) {
    return add(chain, (Snag){sort, object, NONE, NO_NAME});
}

typedef bool ActionTest(const ActionTraits *traits);

#define ACTION_TEST(trait)                                                                         \
    static bool action_##trait(const ActionTraits *traits) {                                       \
        return traits->trait;                                                                      \
    }
ACTION_TEST(opens)
ACTION_TEST(closes)
ACTION_TEST(spawns)
ACTION_TEST(starts)
ACTION_TEST(stops)
ACTION_TEST(adds)
ACTION_TEST(teleports)
ACTION_TEST(wins)

static bool does(const Solver *solver, int index, int name, ActionTest *test) {
    const Trigger *trigger = &solver->level->triggers.items[index];
    for (int i = 0; i < trigger->action_count; i++) {
        const Action *action = layout_action(solver->layout, trigger, i);
        if (action->name == name && test(action_traits(action)))
            return true;
    }
    return false;
}

// The first trigger that does that to the name, and has fired or has not.
static int find_doer(Solver *solver, int name, ActionTest *test, bool fired) {
    EACH_NAMED (index, &solver->layout->doers, name) {
        solver->work_left--;
        if (solver->now.triggers[*index].fired == fired && does(solver, *index, name, test))
            return *index;
    }
    return NONE;
}

int find_teleporting(Solver *solver, int name, bool fired) {
    return find_doer(solver, name, action_teleports, fired);
}

static bool add_and_ask_doer(Chain chain, Snag snag, int name, ActionTest *test) {
    const int doer = name == NO_NAME ? NONE : find_doer(chain.solver, name, test, false);
    return !add(chain, snag) || doer == NONE || why_not_fired(chain, doer);
}

static bool why_no_wave(Chain chain, int name) {
    Solver *solver = chain.solver;
    if (solver->now.names[name].stopped)
        return add_and_ask_doer(
            chain,
            (Snag){SNAG_WAVE_STOPPED, NONE, find_doer(solver, name, action_stops, true), name},
            name, action_starts);
    return add_and_ask_doer(chain, (Snag){SNAG_WAVE_NEVER_COMES, NONE, NONE, name}, name,
                            action_spawns);
}

static int find_key(Solver *solver, KeyColor color) {
    solver->work_left -= solver->level->objects.count;
    for (int i = 0; i < solver->level->objects.count; i++) {
        const LevelObject *object = play_object(solver, i);
        const int presence = solver->now.things[i].presence;
        const bool is_key =
            object->class == OBJECT_PICKUP && object->kind == PICKUP_KEY && object->color == color;
        const bool drops_it = object->drop.sort == DROP_PICKUP && object->drop.kind == PICKUP_KEY &&
                              object->drop.detail == (int)color;
        if ((is_key || drops_it) && (presence == THING_THERE || presence == THING_TO_COME))
            return i;
    }
    return NONE;
}

// A plate that is out of reach, or else one that has to be held.
static int find_plate(Solver *solver, int name) {
    int found = NONE;
    EACH_NAMED (plate, &solver->layout->plates, name) {
        const ThingState *state = &solver->now.things[*plate];
        const bool hold = play_object(solver, *plate)->hold;
        if (state->presence != THING_THERE || state->load != LOAD_NONE || (state->active && !hold))
            continue;
        if (reach_touch(solver, &solver->wide, *plate) == NO_REGION)
            return *plate;
        found = found == NONE || hold ? *plate : found;
    }
    return found;
}

static bool why_shut(Chain chain, int index) {
    Solver *solver = chain.solver;
    const LevelObject *gate = play_object(solver, index);
    const bool named = gate->name != NO_NAME,
               door = layout_traits(solver->layout, index)->takes_key;
    const int key = door ? find_key(solver, gate->color) : NONE;
    const int plate = named ? find_plate(solver, gate->name) : NONE;
    const int opener = named ? find_doer(solver, gate->name, action_opens, false) : NONE;
    const int closer = named ? find_doer(solver, gate->name, action_closes, true) : NONE;
    const bool plate_in_reach =
        plate != NONE && reach_touch(solver, &solver->wide, plate) != NO_REGION;
    const bool ran_out = gate->time > 0 && solver->now.things[index].used;
    const bool by_itself = closer != NONE && does(solver, closer, gate->name, action_opens) &&
                           !does(solver, closer, gate->name, action_stops);
    if ((ran_out || by_itself) && (plate == NONE || plate_in_reach))
        return add_about(chain, SNAG_SHUTS_TOO_SOON, index);
    if (key == NONE && plate == NONE && opener == NONE) {
        const SnagSort sort = door             ? SNAG_NO_KEY
                              : closer != NONE ? SNAG_CLOSED_FOR_GOOD
                                               : SNAG_STAYS_SHUT;
        add(chain, (Snag){sort, index, door ? NONE : closer, NO_NAME});
        return true;
    }
    if (!add_about(chain, SNAG_STAYS_SHUT, index))
        return true;
    if (key != NONE || (plate != NONE && !plate_in_reach))
        return why_not_done(chain, key != NONE ? key : plate);
    if (plate != NONE && play_object(solver, plate)->hold && gate->time == 0) {
        add_about(chain, SNAG_PLATE_NOT_HELD, plate);
        return true;
    }
    return opener != NONE && why_not_fired(chain, opener);
}

static bool why_blocked(Chain chain, Snag snag) {
    const int name = snag.object == NONE ? NO_NAME : play_object(chain.solver, snag.object)->name;
    if (snag.sort == SNAG_STAYS_SHUT)
        return why_shut(chain, snag.object);
    if (snag.sort == SNAG_TRIGGER_NEVER_FIRES)
        return why_not_fired(chain, snag.trigger);
    if (snag.sort == SNAG_MACHINE_STOPPED)
        return add_and_ask_doer(chain, snag, name, action_starts);
    if (snag.sort == SNAG_CURRENT || snag.sort == SNAG_TELEPORTER_IN_THE_WAY)
        return add_and_ask_doer(chain, snag, name, action_stops);
    add(chain, snag);
    return true;
}

static bool why_alive(Chain chain, int index, Snag way) {
    Solver *solver = chain.solver;
    const LevelObject *object = play_object(solver, index);
    const FixtureTraits *traits = layout_traits(solver->layout, index);
    const bool hatch = traits->spawns && !object_can_die(solver->layout->defs, object) &&
                       !solver->start.infos[index].spent;
    if (hatch && object->brood.total == 0)
        return add_about(chain, SNAG_NEVER_SPENT, index);
    if (hatch && !solver->now.things[index].active)
        return why_blocked(chain, (Snag){SNAG_MACHINE_STOPPED, index, NONE, NO_NAME});
    if (thing_keeps_plating(solver, index))
        return add_about(chain, SNAG_PLATED, index);
    if (way.sort == SNAG_NONE)
        return traits->breaks_by_slam && add_about(chain, SNAG_CRACKED_WALL, index);
    const bool armoured =
        solver->outlook != OUTLOOK_GENEROUS && shot_at(solver, index) == AIM_MEETS_ARMOUR;
    return !add_about(chain, armoured ? SNAG_ARMOURED : SNAG_OUT_OF_SHOT, index) ||
           way.sort == SNAG_WALLED_OFF || why_blocked(chain, way);
}

static bool why_not_done(Chain chain, int index) {
    Solver *solver = chain.solver;
    const LevelObject *object = play_object(solver, index);
    if (solver->now.things[index].presence == THING_TO_COME)
        return why_no_wave(chain, object->wave);
    const Snag way = way_to(solver, index);
    if (object_is_of_sort(solver->layout->defs, object, NAMES_MORTALS))
        return why_alive(chain, index, way);
    if (way.sort == SNAG_NONE)
        return false;
    if (way.sort != SNAG_WALLED_OFF && !add_about(chain, SNAG_OUT_OF_REACH, index))
        return true;
    return why_blocked(chain, way);
}

static int first_left(const Solver *solver, const NameIndex *index, int name, NameSort sort) {
    EACH_NAMED (thing, index, name) {
        const int presence = solver->now.things[*thing].presence;
        if ((presence == THING_THERE || presence == THING_TO_COME) &&
            object_is_of_sort(solver->layout->defs, play_object(solver, *thing), sort))
            return *thing;
    }
    return NONE;
}

static bool why_not_any(Chain chain, int name, NameSort sort) {
    const Solver *solver = chain.solver;
    int thing = first_left(solver, &solver->layout->named, name, sort);
    if (thing == NONE)
        thing = first_left(solver, &solver->layout->in_wave, name, sort);
    return thing == NONE || why_not_done(chain, thing);
}

static bool why_not_fired(Chain chain, int index) {
    Solver *solver = chain.solver;
    const Trigger *trigger = &solver->level->triggers.items[index];
    const Condition *condition = trigger->conditions, *end = condition + trigger->condition_count;
    while (condition < end && condition_is_met(solver, trigger, condition))
        condition++;
    const NameSort subject = condition < end ? condition_traits(condition)->subject : NAMES_NONE;
    if (subject == NAMES_COUNTERS && !condition->negated)
        return add_and_ask_doer(chain, (Snag){SNAG_COUNTER, NONE, index, condition->name},
                                condition->name, action_adds);
    if (trigger_is_too_late(solver, trigger)) {
        add(chain, (Snag){SNAG_TOO_LATE, NONE, index, NO_NAME});
        return true;
    }
    if (!add(chain, (Snag){SNAG_TRIGGER_NEVER_FIRES, NONE, index, NO_NAME}))
        return true;
    const int length = chain.impasse->count;
    const bool about_things =
        subject != NAMES_NONE && !condition->negated && condition->name != NO_NAME;
    if (about_things && why_not_any(chain, condition->name, subject))
        return true;
    // Nothing is in the way of the condition itself.
    if (solver->in_order && chain.impasse->count == length && trigger_needs_coincidence(trigger))
        chain.impasse->snags[length - 1].sort = SNAG_NOT_AT_ONCE;
    return false;
}

bool explain_goal(Solver *solver, Impasse *impasse) {
    const Chain chain = {solver, impasse};
    const Level *level = solver->level;
    impasse->count = 0;
    solver->work_left -= 2 * level->objects.count;
    for (int i = 0; !solver->now.tally->exit_open && i < level->objects.count; i++) {
        if (!goal_needs(solver, i))
            continue;
        impasse->count = 0;
        if (why_not_done(chain, i))
            return true;
    }
    for (int i = 0; solver->now.tally->exit_open && i < level->objects.count; i++)
        if (level->objects.items[i].class == OBJECT_EXIT)
            return why_not_done(chain, i);
    const int winner = find_doer(solver, NO_NAME, action_wins, false);
    if (winner != NONE && impasse->count == 0)
        return why_not_fired(chain, winner);
    return (level->goal == GOAL_SCRIPT || level->goal == GOAL_EXIT) &&
           add_about(chain, SNAG_NOTHING_WINS, NONE);
}

Impasse solver_explain(Solver *solver, int object) {
    Impasse impasse = {0};
    why_not_done((Chain){solver, &impasse}, object);
    return impasse;
}
