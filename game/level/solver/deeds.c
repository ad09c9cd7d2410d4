// Does all that can be done without a risk, until nothing changes.
#include "level/solver/play.h"

bool goal_needs(const Solver *solver, int index) {
    const int presence = solver->now.things[index].presence;
    if (!solver->start.infos[index].required || presence == THING_LEFT_OUT ||
        presence == THING_GONE)
        return false;
    const NameFacts *wave = &solver->now.names[play_object(solver, index)->wave];
    if (solver->in_order)
        return presence == THING_THERE || (wave->awaited && !wave->stopped);
    if (solver->start.facts.things[index].presence != THING_TO_COME)
        return true;
    // The simulation waits for no wave that it thinks cannot come, and it forgets the magnet.
    const bool may_be_let_off = (presence == THING_TO_COME || solver->layout->awaits_pickups) &&
                                !solver->start.in_play && solver->outlook == OUTLOOK_GENEROUS;
    return wave->awaited && !wave->may_stop && !may_be_let_off;
}

static bool is_watched(const Solver *solver, int name) {
    return name != NO_NAME && solver->layout->names[name].watched;
}

static bool is_boss(const Solver *solver, int index) {
    const int enemy = solver->start.infos[index].enemy;
    return enemy != NO_KIND && solver->layout->defs->enemies[enemy].boss;
}

static bool is_worth_killing(const Solver *solver, int index) {
    const LevelObject *object = play_object(solver, index);
    const ThingInfo *info = &solver->start.infos[index];
    const Defs *defs = solver->layout->defs;
    return object_is_of_sort(defs, object, NAMES_MORTALS) &&
           (info->required || is_watched(solver, object->name) ||
            is_watched(solver, object->wave) || is_boss(solver, index) ||
            object->drop.sort == DROP_PICKUP ||
            layout_traits(solver->layout, index)->breaks_by_slam ||
            (solver->outlook == OUTLOOK_LIKELY && info->enemy != NO_KIND &&
             enemy_def_drops_weapons(&defs->enemies[info->enemy])));
}

static bool has_live_watcher(const Solver *solver, int name) {
    EACH_NAMED (trigger, &solver->layout->watchers, name) {
        solver->layout->floor->steps++;
        if (name != NO_NAME && trigger_can_fire(solver, *trigger))
            return true;
    }
    return false;
}

bool deed_is_wanted(const Solver *solver, Deed deed, int index) {
    const LevelObject *object = play_object(solver, index);
    const FixtureTraits *traits = layout_traits(solver->layout, index);
    const ThingState *thing = &solver->now.things[index];
    const bool plate = traits->contact == CONTACT_PRESSED;
    if (thing->presence != THING_THERE)
        return false;
    switch (deed) {
    case DEED_KILL:
        return is_worth_killing(solver, index);
    case DEED_TAKE:
        return object->class == OBJECT_PICKUP || traits->secret || traits->revives;
    case DEED_TAP:
        return (plate || object->class == OBJECT_AREA) && thing->load == LOAD_NONE &&
               (!thing->used || (solver->in_order && object->name != NO_NAME &&
                                 has_live_watcher(solver, object->name)));
    case DEED_WEIGH:
        return plate && plate_needs_load(solver, index);
    case DEED_LIFT:
        return plate && solver->in_order && thing->load != LOAD_NONE &&
               plate_can_rise(solver, index) && object->name != NO_NAME &&
               has_live_watcher(solver, object->name);
    default:
        return solver->layout->hears_slams && solver->outlook != OUTLOOK_GENEROUS &&
               object_is_of_sort(solver->layout->defs, object, NAMES_SOLIDS);
    }
}

static bool is_last_of_armed(const Solver *solver, int name) {
    return name_is_armed(solver, name) && solver->now.names[name].living <= 1;
}

bool deed_is_risky(const Solver *solver, Deed deed, int index) {
    const LevelObject *object = play_object(solver, index);
    const bool named = object->name != NO_NAME, in_wave = object->wave != NO_NAME;
    if (deed == DEED_KILL)
        return (named && is_last_of_armed(solver, object->name)) ||
               (in_wave && is_last_of_armed(solver, object->wave)) ||
               (is_boss(solver, index) && is_last_of_armed(solver, NO_NAME));
    if (deed == DEED_SLAM &&
        (name_is_armed(solver, NO_NAME) || (in_wave && name_is_armed(solver, object->wave))))
        return true;
    return deed == DEED_TAP ? thing_is_armed(solver, index)
                            : named && name_is_armed(solver, object->name);
}

static void set_slammed(Solver *solver, const LevelObject *object, bool slammed) {
    const int names[] = {NO_NAME, object->name, object->wave};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (solver->now.names[names[i]].slammed == slammed)
            continue;
        fact_set(solver, &solver->now.names[names[i]].slammed, slammed);
        script_notify(solver, names[i]);
    }
    script_run(solver);
}

static void tap(Solver *solver, int index) {
    const bool inside = play_object(solver, index)->class == OBJECT_AREA && solver->in_order &&
                        solver->now.things[index].active;
    sensor_change(solver, index, !inside);
    script_run(solver);
    sensor_change(solver, index, inside);
}

void deed_do(Solver *solver, Deed deed, int index) {
    if (deed == DEED_KILL) {
        thing_kill(solver, index);
    } else if (deed == DEED_TAKE) {
        thing_take(solver, index);
    } else if (deed == DEED_TAP) {
        tap(solver, index);
    } else if (deed == DEED_WEIGH) {
        const int load = load_for_plate(solver, index, deed_is_risky(solver, deed, index));
        if (load != LOAD_NONE)
            plate_load(solver, index, load);
    } else if (deed == DEED_LIFT) {
        const int load = solver->now.things[index].load;
        const bool for_good = deed_is_risky(solver, deed, index);
        plate_lift(solver, index);
        script_run(solver);
        if (!for_good)
            plate_load(solver, index, load);
    } else {
        set_slammed(solver, play_object(solver, index), true);
        set_slammed(solver, play_object(solver, index), !solver->in_order);
    }
    script_run(solver);
}

static bool try_deed(Solver *solver, Deed deed, int index) {
    if (!deed_is_wanted(solver, deed, index) || deed_is_risky(solver, deed, index) ||
        (deed != DEED_WEIGH && !deed_is_possible(solver, deed, index)))
        return false;
    deed_do(solver, deed, index);
    return true;
}

static void try_gate(Solver *solver, int index) {
    const LevelObject *gate = play_object(solver, index);
    if (layout_traits(solver->layout, index)->takes_key &&
        (solver->now.tally->keys >> gate->color & 1) &&
        reach_touch(solver, &solver->room, index) != NO_REGION)
        gate_open(solver, index);
    else if (!solver->in_order)
        gate_follow_plates(solver, index);
}

static void try_thing(Solver *solver, int index) {
    static const Deed DEEDS[] = {DEED_TAKE, DEED_TAP, DEED_WEIGH, DEED_LIFT, DEED_KILL};
    solver->work_left--;
    if (!play_is_there(solver, index) || play_object(solver, index)->class == OBJECT_WALL)
        return;
    solver->work_left -= COUNT_OF(DEEDS);
    if (layout_traits(solver->layout, index)->opens && !solver->now.things[index].active)
        try_gate(solver, index);
    // It is slammed for as long as that counts for something, before it is destroyed.
    for (Hash before = 0; before != solver->hash && !play_is_over(solver);) {
        before = solver->hash;
        try_deed(solver, DEED_SLAM, index);
    }
    for (int i = 0; i < COUNT_OF(DEEDS); i++)
        try_deed(solver, DEEDS[i], index);
}

static void push_crates(Solver *solver) {
    const int count = solver->level->objects.count;
    Hash wanted = 0;
    for (int i = 0; i < solver->layout->features.count; i++) {
        const int plate = solver->layout->features.items[i].object;
        if (plate_needs_load(solver, plate) && !deed_is_risky(solver, DEED_WEIGH, plate))
            wanted = hash_word(wanted + 1, (uint64_t)plate);
    }
    if (!wanted || solver->outlook == OUTLOOK_GENEROUS || ship_is_on_a_plate(solver))
        return;
    for (int i = 0; i < count && !play_is_over(solver); i++) {
        const ThingState *crate = &solver->now.things[i];
        const Hash view = hash_word(solver->view_key + wanted, (uint64_t)crate->plate);
        const bool busy =
            solver->in_order && crate->plate != NONE && plate_can_rise(solver, crate->plate);
        if (!crate->weighs || busy || solver->tried[2 * i + 1] == view)
            continue;
        const int plate = crate_find_plate(solver, i, NONE);
        if (plate == NONE) {
            solver->tried[2 * i + 1] = view;
            continue;
        }
        plate_load(solver, plate, i);
        script_run(solver);
        return; // the others may no longer be needed
    }
}

static bool goal_is_met(Solver *solver) {
    const Level *level = solver->level;
    if (level->goal == GOAL_NONE || level->goal == GOAL_SCRIPT)
        return false;
    if (level->time > 0 && (level->goal == GOAL_SURVIVE || level->goal == GOAL_DEFEND))
        return !solver->in_order || solver->now.tally->clock >= level->time;
    for (int i = 0; i < level->objects.count; i++)
        if (goal_needs(solver, i))
            return false;
    return true;
}

// Against the clock, going to the exit is a choice that takes time.
static void try_goal(Solver *solver) {
    Tally *tally = solver->now.tally;
    if (tally->outcome != VERDICT_STUCK || !(tally->exit_open || goal_is_met(solver)))
        return;
    fact_set(solver, &tally->exit_open, true);
    bool won = solver->level->goal != GOAL_EXIT;
    for (int i = 0; i < solver->level->objects.count; i++) {
        if (play_object(solver, i)->class != OBJECT_EXIT)
            continue;
        won = !solver->racing && reach_touch(solver, &solver->room, i) != NO_REGION;
        if (won)
            break;
    }
    if (won)
        fact_set(solver, &tally->outcome, VERDICT_WON);
}

void deeds_settle(Solver *solver) {
    for (Hash before = ~solver->hash; before != solver->hash && !play_is_over(solver);) {
        before = solver->hash;
        reach_update(solver);
        solver->work_left -= 2 * solver->level->objects.count;
        try_goal(solver);
        for (int i = 0; i < solver->level->objects.count && !play_is_over(solver); i++) {
            try_thing(solver, i);
            // A chain of waves is followed in one round, whatever its order.
            while (solver->arrivals.count > 0)
                try_thing(solver, solver->arrivals.items[--solver->arrivals.count]);
        }
        if (before == solver->hash)
            push_crates(solver);
    }
    solver->arrivals.count = 0;
}

// Waiting is given up once all that was due has come without leaving a trace.
void deeds_wait(Solver *solver, bool until_a_change) {
    Hash rested = solver->hash;
    int horizon = timers_find(solver).last;
    while (!play_is_over(solver) && (until_a_change || !solver->racing)) {
        const int next = timers_find(solver).next;
        if (next == 0 || next > horizon)
            return;
        const Hash before = solver->hash;
        timers_run(solver, max_int(1, next - solver->now.tally->clock));
        if (solver->hash != before || solver->now.tally->clock >= solver->level->time)
            deeds_settle(solver);
        if (solver->hash != rested && until_a_change)
            return;
        if (solver->hash != rested)
            horizon = timers_find(solver).last;
        rested = solver->hash;
    }
}
