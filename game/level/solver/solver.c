#include "level/solver/solver.h"

#include <string.h>

#include "level/solver/play.h"

enum { TRAIL_SIZE = 16384, CHANGES_PER_ITEM = 12 };

#define RESERVE(list, Type, size) ((list).items = NEW_ARRAY(Type, size), (list).capacity = (size))

Solver *solver_create(const Layout *layout) {
    const Level *level = layout->level;
    const Space *floor = layout->floor, *air = layout->air;
    const int objects = level->objects.count, triggers = level->triggers.count;
    Solver *solver = NEW(Solver);
    *solver = (Solver){
        .layout = layout,
        .level = level,
        .start = {.facts = facts_create(layout), .infos = NEW_ARRAY(ThingInfo, objects)},
        .now = facts_create(layout),
        .room = {NEW_ARRAY(int, floor->regions.count), 1},
        .wide = {NEW_ARRAY(int, floor->regions.count), 1},
        .queue = NEW_ARRAY(int, floor->regions.count),
        .air_of = NEW_ARRAY(int, floor->regions.count),
        .air_part = NEW_ARRAY(int, air->regions.count),
        .part_content = NEW_ARRAY(int, air->regions.count),
        .wall_absent = NEW_ARRAY(bool, layout->wall_objects.count),
        .armed_names = NEW_ARRAY(bool, level->names.count + 1),
        .tried = NEW_ARRAY(Hash, 2 * objects),
        .leaves = NEW_ARRAY(int, max_int(floor->nodes.count, air->nodes.count)),
        .on_agenda = NEW_ARRAY(bool, triggers),
        .routes = NEW_ARRAY(Route, floor->nodes.count),
        .cell_regions = NEW_ARRAY(int, WINDOW *WINDOW),
        .cell_stamps = NEW_ARRAY(int, WINDOW *WINDOW),
        .cell_queue = NEW_ARRAY(int, WINDOW *WINDOW),
        .memos = NEW_ARRAY(Memo, MEMO_SIZE),
        .came_by = NEW_ARRAY(int, floor->regions.count),
    };
    RESERVE(solver->trail, Change, TRAIL_SIZE + CHANGES_PER_ITEM * (objects + triggers));
    RESERVE(solver->room_list, int, floor->regions.count);
    RESERVE(solver->agenda, int, triggers);
    RESERVE(solver->arrivals, int, objects);
    RESERVE(solver->heap, RouteEntry,
            floor->nodes.count + floor->first_neighbour[floor->nodes.count]);
    RESERVE(solver->choices, Choice, MAX_MOVES);
    for (int i = 0; i < floor->regions.count; i++)
        solver->air_of[i] =
            space_find(layout->air, NULL, zone_near(floor->regions.items[i].inside, 1));
    return solver;
}

void solver_free(Solver *solver) {
    void *const blocks[] = {solver->start.facts.tally,
                            solver->start.infos,
                            solver->now.tally,
                            solver->room.stamps,
                            solver->wide.stamps,
                            solver->queue,
                            solver->air_of,
                            solver->air_part,
                            solver->part_content,
                            solver->wall_absent,
                            solver->armed_names,
                            solver->tried,
                            solver->leaves,
                            solver->on_agenda,
                            solver->routes,
                            solver->cell_regions,
                            solver->cell_stamps,
                            solver->cell_queue,
                            solver->memos,
                            solver->came_by,
                            solver->trail.items,
                            solver->room_list.items,
                            solver->agenda.items,
                            solver->arrivals.items,
                            solver->heap.items,
                            solver->choices.items,
                            solver};
    for (int i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
}

// A wave's object whose spot is taken comes somewhere else, and a body over a pit falls.
static bool is_displaced(const Layout *layout, const LevelObject *object) {
    const ObstacleDef *obstacle = object_obstacle(layout->defs, object);
    const EnemyDef *enemy =
        object->class == OBJECT_ENEMY ? &layout->defs->enemies[object->kind] : NULL;
    const bool has_mass = enemy ? enemy->mass > 0 : obstacle && obstacle->mass > 0;
    if (object->wave == NO_NAME && !has_mass)
        return false;
    const WallFilter walls = {layout->walls, enemy && enemy->flies ? BLOCKS_FLYERS : BLOCKS_WALKERS,
                              NULL};
    const Shape middle = shape_circle(object->shape.center, 0.25f);
    return walls_overlap(&walls, object->wave == NO_NAME ? &middle : &object->shape);
}

static void begin_thing(Solver *solver, int index, Difficulty difficulty) {
    const Layout *layout = solver->layout;
    const LevelObject *object = layout_object(layout, index);
    const FixtureTraits *traits = layout_traits(layout, index);
    const bool open = traits->opens && object->open;
    solver->start.facts.things[index] =
        (ThingState){.presence = object->from_difficulty > difficulty ? THING_LEFT_OUT
                                 : object->wave == NO_NAME            ? THING_THERE
                                                                      : THING_TO_COME,
                     .active = open || (traits->machine && !object->stopped),
                     .used = open,
                     .plate = NONE,
                     .load = LOAD_NONE,
                     .due = open ? object->time : 0};
    solver->start.infos[index] = (ThingInfo){
        .shape = object->shape,
        .enemy = object_enemy_kind(layout->defs, object),
        .required = object_must_die(solver->level, layout->defs, object),
        .asleep = object->asleep,
        .plated = object->class == OBJECT_ENEMY &&
                  (object->plating > 0 || layout->defs->enemies[object->kind].plating > 0),
        .displaced = is_displaced(layout, object),
        .facing = object->facing};
}

Situation *solver_begin(Solver *solver, Difficulty difficulty, const ShipBuild *const *builds,
                        int players) {
    const Level *level = solver->level;
    Situation *start = &solver->start;
    memset(start->facts.tally, 0, start->facts.size);
    *start->facts.tally =
        (Tally){.clock = 1, .exit_open = level->goal == GOAL_EXIT, .region = NO_REGION};
    start->players = players;
    start->in_play = false;
    for (int i = 0; i < players; i++) {
        start->builds[i] = builds[i];
        start->ships[i] = level->start;
    }
    for (int i = 0; i < level->objects.count; i++)
        begin_thing(solver, i, difficulty);
    for (int i = 0; i < level->names.count; i++)
        start->facts.names[i].awaited = solver->layout->names[i].spawnable;
    solver_add_weapon(solver, 0);
    for (int i = 0; i < players; i++)
        for (int j = 0; j < builds[i]->effects.count; j++) {
            const ShipEffect *effect = &builds[i]->effects.items[j];
            if (EFFECT_TRAITS[effect->type].fires)
                solver_add_weapon(solver, effect->weapon);
            start->facts.tally->blasts |= effect->type == EFFECT_BLAST;
        }
    return start;
}

void solver_add_first_weapons(Solver *solver) {
    const Level *level = solver->level;
    for (int slot = 0; slot < WEAPON_SLOTS; slot++)
        solver_add_weapon(solver, level->weapons[slot]);
    for (int i = 0; i < solver->start.players; i++)
        for (int slot = 0; slot < SHIP_WEAPONS; slot++)
            solver_add_weapon(solver,
                              level->defs->ships[solver->start.builds[i]->kind].weapons[slot]);
}

void solver_add_enemy(Solver *solver, int kind, const Shape *shape) {
    air_add(solver, &solver->start.facts, shape_bounds(shape),
            enemy_air_content(&solver->layout->defs->enemies[kind]));
}

void solver_add_obstacle(Solver *solver, int kind, const Shape *shape) {
    air_add(solver, &solver->start.facts, shape_bounds(shape),
            obstacle_air_content(&solver->layout->defs->obstacles[kind]));
}

void solver_add_shot(Solver *solver, Vec2 position) {
    air_add(solver, &solver->start.facts, aabb_grown(aabb_of_point(position), 1), AIR_SHIP);
}

void solver_add_weapon(Solver *solver, int kind) {
    if (kind != NO_KIND)
        weapon_add(solver, solver->start.facts.tally, kind);
}

// Works out the counts that follow from the things.
static void take_stock(Solver *solver) {
    const Level *level = solver->level;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        ThingState *thing = &solver->now.things[i];
        if (thing->presence == THING_THERE || thing->presence == THING_TO_COME)
            thing_count_living(solver, i, 1);
        if (!solver->in_order && (thing->presence == THING_GONE || solver->start.infos[i].wounded))
            solver->now.names[object->name].hurt = solver->now.names[object->wave].hurt = true;
        if (thing->presence != THING_THERE || !object_is_plate(level->defs, object))
            continue;
        thing->load = LOAD_NONE;
        solver->now.names[object->opens].plates_up += !thing->active;
        solver->now.names[object->name].inside += thing->active;
        solver->now.names[object->name].was |= thing->active;
    }
    for (int i = 0; i < level->names.count; i++) {
        NameFacts *name = &solver->now.names[i];
        const int top = solver->layout->names[i].top_count;
        name->counter = clamp_int(name->counter, -top, top);
        name->may_stop = name->stopped;
    }
    for (int i = 0; i < level->objects.count; i++)
        if (play_is_there(solver, i))
            thing_appear(solver, i);
    for (int i = 0; i < level->objects.count; i++)
        if (solver->start.facts.things[i].load == LOAD_PRESENT &&
            solver->now.things[i].load == LOAD_NONE)
            plate_load(solver, i, LOAD_STRAY);
}

// False when there is no telling where a ship is.
static bool start_playing(Solver *solver, Outlook outlook, bool in_order, int64_t budget) {
    const Layout *layout = solver->layout;
    solver->outlook = outlook;
    solver->in_order = in_order;
    solver->pace = pace_of(solver->level->defs, &solver->start, outlook);
    solver->work_left = budget;
    solver->overflowed = layout->floor->over_budget || layout->air->over_budget;
    solver->impasse.count = solver->arrivals.count = 0;
    layout->floor->steps = layout->air->steps = 0;
    memset(solver->tried, 0, 2 * (size_t)solver->level->objects.count * sizeof(Hash));
    facts_load(solver);
    const int region = reach_region_at(solver, solver->start.ships[0]);
    if (solver->overflowed || region == NO_REGION)
        return false;
    take_stock(solver);
    solver->anchor = aabb_of_point(solver->start.ships[0]);
    if (in_order)
        reach_move_ship(solver, region);
    script_begin(solver);
    return true;
}

static Verdict finish(const Solver *solver, bool started, bool won, int64_t *budget) {
    const bool spent = play_is_spent(solver);
    *budget = solver->work_left - solver->layout->floor->steps - solver->layout->air->steps;
    return !started || (spent && !(won && solver->in_order)) ? VERDICT_UNKNOWN
           : won                                             ? VERDICT_WON
                                                             : VERDICT_STUCK;
}

Verdict solver_survey(Solver *solver, Outlook outlook, int64_t *budget) {
    const bool started = start_playing(solver, outlook, false, *budget);
    if (started)
        deeds_settle(solver);
    const Verdict verdict =
        finish(solver, started, solver->now.tally->outcome == VERDICT_WON, budget);
    if (verdict == VERDICT_STUCK)
        explain_goal(solver, &solver->impasse);
    return verdict;
}

Verdict solver_search(Solver *solver, Outlook outlook, int64_t *budget) {
    const bool started = start_playing(solver, outlook, true, *budget);
    return finish(solver, started, started && search_for_a_win(solver), budget);
}

const Impasse *solver_impasse(const Solver *solver) {
    return &solver->impasse;
}

const Facts *solver_facts(const Solver *solver) {
    return &solver->now;
}

bool solver_dealt_with(Solver *solver, int object) {
    const ThingState *thing = &solver->now.things[object];
    return thing->presence == THING_GONE ||
           (thing->presence == THING_THERE &&
            reach_touch(solver, &solver->wide, object) != NO_REGION);
}

bool solver_still_needs(const Solver *solver, int object) {
    return !solver->now.tally->exit_open && goal_needs(solver, object);
}
