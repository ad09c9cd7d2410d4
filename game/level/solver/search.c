// Tries, depth first, each choice that may shut a way for good. All that is safe is done between
// two choices, so most levels leave very few.
#include "level/solver/play.h"

enum { MAX_DEPTH = 400, SOLID_RANK = 1 << 24 };

static void add_choice(Solver *solver, Choice choice) {
    PLAY_PUSH(solver, &solver->choices, choice);
}

// A shot can be fired from where the ship is, or from next to its target.
static void list_deeds(Solver *solver, int index) {
    static const Deed DEEDS[] = {DEED_KILL, DEED_TAKE, DEED_WEIGH, DEED_LIFT, DEED_SLAM};
    const int here = solver->now.tally->region;
    for (int i = 0; i < COUNT_OF(DEEDS); i++) {
        if (!deed_is_wanted(solver, DEEDS[i], index) || !deed_is_risky(solver, DEEDS[i], index) ||
            !deed_is_possible(solver, DEEDS[i], index))
            continue;
        const int there = reach_touch(solver, &solver->room, index);
        if (there != NO_REGION)
            add_choice(solver, (Choice){CHOICE_DEED, DEEDS[i], index, there});
        if (there == NO_REGION || (DEEDS[i] != DEED_TAKE && (there != here || solver->racing)))
            add_choice(solver, (Choice){CHOICE_DEED, DEEDS[i], index, NO_REGION});
    }
}

static void list_shifts(Solver *solver, int plate) {
    const Layout *layout = solver->layout;
    solver->work_left -= layout->features.count;
    for (int i = 0; i < layout->features.count; i++) {
        const int from = layout->features.items[i].object, crate = solver->now.things[from].load;
        if (crate >= 0 && reach_touch(solver, &solver->room, from) != NO_REGION)
            add_choice(solver, (Choice){.sort = CHOICE_SHIFT, .object = plate, .detail = crate});
    }
}

static bool ship_can_go_down(Solver *solver) {
    const Vec2 here = solver->layout->floor->regions.items[solver->now.tally->region].inside;
    return play_has_tricks(solver) && (air_content_at(solver, aabb_of_point(here), 0) &
                                       (AIR_ENEMY | AIR_MACHINE | AIR_EXPLOSIVE));
}

// A gate that is shut may be worth waiting at.
static void list_crossings(Solver *solver, int from) {
    const Space *floor = solver->layout->floor;
    const Region *region = &floor->regions.items[from];
    solver->work_left -= region->border_count;
    for (int i = region->first_border; i < region->first_border + region->border_count; i++) {
        const int to = floor->borders.items[i].to;
        if (region_set_has(&solver->room, to) || border_is_too_steep(solver, i))
            continue;
        const Feature *blocker = border_blocker(solver, from, to);
        const int name = blocker ? play_object(solver, blocker->object)->name : NO_NAME;
        if (!blocker || (solver->racing && name != NO_NAME && solver->layout->names[name].closable))
            add_choice(solver, (Choice){.sort = CHOICE_CROSS, .detail = i});
    }
}

static void list_choices(Solver *solver) {
    const Level *level = solver->level;
    solver->work_left -= 6 * level->objects.count;
    for (int i = 0; solver->now.tally->exit_open && i < level->objects.count; i++)
        if (level->objects.items[i].class == OBJECT_EXIT &&
            reach_touch(solver, &solver->room, i) != NO_REGION)
            add_choice(solver, (Choice){.sort = CHOICE_EXIT, .object = i});
    for (int i = 0; i < level->objects.count; i++)
        list_deeds(solver, i);
    for (int i = 0; i < solver->room_list.count; i++)
        list_crossings(solver, solver->room_list.items[i]);
    if (solver->racing)
        add_choice(solver, (Choice){.sort = CHOICE_WAIT});
    for (int i = 0; i < level->objects.count; i++) {
        if (plate_needs_load(solver, i) && !ship_is_on_a_plate(solver))
            list_shifts(solver, i);
        if (solver->now.things[i].presence == THING_GONE &&
            layout_traits(solver->layout, i)->revives && ship_can_go_down(solver))
            add_choice(solver, (Choice){.sort = CHOICE_REVIVE, .object = i});
    }
}

static void go_to(Solver *solver, Aabb box) {
    timers_run(solver, travel_ticks(solver, box));
}

static void arrive(Solver *solver, int region, Aabb box) {
    solver->anchor = box;
    if (region != NO_REGION)
        reach_move_ship(solver, region);
    script_run(solver);
}

static void land_at(Solver *solver, int place) {
    arrive(solver, reach_landing(solver, place), shape_bounds(&play_object(solver, place)->shape));
}

static void cross(Solver *solver, int index) {
    const Space *floor = solver->layout->floor;
    const int to = floor->borders.items[index].to, back = floor->borders.items[index].back;
    const int from = floor->borders.items[back].to, before = solver->now.tally->region;
    const Feature *threshold = border_threshold(solver, from, to);
    const int current = solver->layout->headways[back].object;
    const Aabb box = threshold         ? threshold->box
                     : current != NONE ? shape_bounds(&play_object(solver, current)->shape)
                                       : solver->anchor;
    go_to(solver, box);
    if (solver->now.tally->region != before) // a trigger has teleported it on the way
        return;
    const int region =
        border_blocker(solver, from, to) || border_is_too_steep(solver, index) ? from : to;
    const Feature *teleporter = border_teleporter(solver, from, region);
    arrive(solver, region, box);
    if (teleporter)
        land_at(solver, solver->layout->destinations[teleporter->object]);
}

// The gates that the ships came through let them in again.
static void revive_at(Solver *solver, int checkpoint) {
    land_at(solver, checkpoint);
    for (int i = 0; i < solver->level->objects.count; i++)
        if (layout_traits(solver->layout, i)->opens && solver->now.things[i].used) {
            gate_open(solver, i);
            fact_set_timer(solver, &solver->now.things[i].due, 0);
        }
}

// The gates that the crate held open are shut before it gets anywhere.
static void shift(Solver *solver, int crate, int plate) {
    const int from = solver->now.things[crate].plate, gates = play_object(solver, from)->opens;
    const int region = reach_touch(solver, &solver->room, from);
    fact_note(solver, &solver->now.tally->region, region);
    plate_lift(solver, from);
    fact_set(solver, &solver->now.things[crate].plate, from);
    script_run(solver);
    EACH_NAMED (gate, &solver->layout->named, gates)
        if (solver->now.things[*gate].due > 0 && play_object(solver, *gate)->time == 0)
            gate_close(solver, *gate);
    reach_update(solver);
    if (crate_find_plate(solver, crate, plate) == NONE) {
        plate_load(solver, from, crate);
    } else {
        plate_load(solver, plate, crate);
        const int there = reach_touch(solver, &solver->wide, plate);
        arrive(solver, there, shape_bounds(&play_object(solver, plate)->shape));
    }
    script_run(solver);
}

static void take_choice(Solver *solver, Choice choice) {
    Tally *tally = solver->now.tally;
    if (choice.sort == CHOICE_CROSS) {
        cross(solver, choice.detail);
        return;
    }
    if (choice.sort == CHOICE_WAIT) {
        deeds_wait(solver, true);
        return;
    }
    const Zone zone = reach_zone_of(solver, choice.object);
    if (choice.sort == CHOICE_EXIT) {
        go_to(solver, zone_bounds(&zone));
        fact_set(solver, &tally->outcome, tally->outcome ? tally->outcome : VERDICT_WON);
    } else if (choice.sort == CHOICE_SHIFT) {
        shift(solver, choice.detail, choice.object);
    } else if (choice.sort == CHOICE_REVIVE) {
        revive_at(solver, choice.object);
    } else {
        if (choice.detail != NO_REGION) {
            go_to(solver, zone_bounds(&zone));
            arrive(solver, choice.detail, zone_bounds(&zone));
        }
        if (deed_is_wanted(solver, choice.deed, choice.object))
            deed_do(solver, choice.deed, choice.object);
    }
}

// False when this state has been tried with at least as much time to spare.
static bool is_new(Solver *solver) {
    Hash key = hash_word(solver->hash, solver->room_key);
    int slack = 0;
    if (solver->racing) {
        key = hash_float(hash_float(key, solver->anchor.min.x), solver->anchor.max.y);
        slack = timers_find(solver).next_harmful - solver->now.tally->clock;
    }
    Memo *memo = &solver->memos[key % MEMO_SIZE];
    while (memo->search == solver->search_count && memo->key != key)
        memo = &solver->memos[(memo - solver->memos + 1) % MEMO_SIZE];
    if (memo->search == solver->search_count && memo->slack >= slack)
        return false;
    solver->memo_count += memo->search != solver->search_count;
    solver->overflowed |= solver->memo_count > MEMO_SIZE * 3 / 4;
    *memo = (Memo){key, slack, solver->search_count};
    return true;
}

// With nothing in the way of the goal, a trigger may be taking the ship away from it.
static void blame_a_teleport(Solver *solver) {
    solver->work_left -= solver->level->names.count;
    for (int name = 0; name < solver->level->names.count && solver->impasse.count == 0; name++) {
        const int trigger = find_teleporting(solver, name, true);
        if (trigger != NONE && !trigger_is_timed(&solver->level->triggers.items[trigger]))
            solver->impasse = (Impasse){{{SNAG_SENT_BACK, NONE, trigger, NO_NAME}}, 1};
    }
}

// Keeps the reason from the try that got furthest. A `lose` that a choice ran into only counts
// where nothing else is in the way.
static void note_reason(Solver *solver) {
    const Tally *tally = solver->now.tally;
    const bool lost = tally->outcome == VERDICT_LOST;
    if (solver->best_rank >= SOLID_RANK + tally->deeds)
        return;
    Impasse impasse = {{{SNAG_LOSES_FIRST, NONE, tally->lost_by, NO_NAME}}, 1};
    const bool solid = lost ? trigger_is_timed(&solver->level->triggers.items[tally->lost_by])
                            : explain_goal(solver, &impasse);
    const int rank = (solid ? SOLID_RANK : lost ? SOLID_RANK / 2 : 0) + tally->deeds;
    if (rank > solver->best_rank && impasse.count > 0) {
        solver->best_rank = rank;
        solver->impasse = impasse;
    }
    if (solver->impasse.count == 0)
        blame_a_teleport(solver);
}

static bool search_on(Solver *solver, int depth) {
    deeds_settle(solver);
    deeds_wait(solver, false);
    const int outcome = solver->now.tally->outcome;
    solver->overflowed |= depth > MAX_DEPTH;
    if (outcome == VERDICT_WON || play_is_spent(solver))
        return outcome == VERDICT_WON;
    if (outcome == VERDICT_STUCK && !is_new(solver))
        return false;
    note_reason(solver);
    if (outcome == VERDICT_LOST)
        return false;
    solver->logging = true;
    const int first = solver->choices.count, trail = solver->trail.count;
    const Hash hash = solver->hash;
    const Aabb anchor = solver->anchor;
    list_choices(solver);
    const int end = solver->choices.count;
    for (int i = first; i < end && !play_is_spent(solver); i++) {
        take_choice(solver, solver->choices.items[i]);
        if (search_on(solver, depth + 1))
            return true;
        facts_undo(solver, trail, hash);
        solver->anchor = anchor;
        solver->choices.count = end;
        reach_update(solver);
    }
    return false;
}

bool search_for_a_win(Solver *solver) {
    solver->search_count++;
    solver->memo_count = solver->choices.count = 0;
    solver->best_rank = -1;
    return search_on(solver, 0);
}
