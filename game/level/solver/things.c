// What follows when a thing appears, starts to run, is destroyed or is taken.
#include "collision/contact.h"
#include "level/paths.h"
#include "level/solver/play.h"

int enemy_air_content(const EnemyDef *def) {
    const bool breeds =
        def->spawns != NO_KIND || def->output.child_kinds + def->output.laid_kinds > 0;
    const bool moves = def->mass > 0 || def->speed > 0;
    return AIR_ENEMY | (def->abilities.rolls && def->mass > 0 ? AIR_BALL : 0) |
           (def->mass > 0 || breeds ? AIR_MISSILE : 0) |
           ((moves && !def->flies) || breeds ? AIR_STRAY : 0) |
           (def->output.laid_kinds > 0 || def->abilities.blast_radius > 0 ? AIR_EXPLOSIVE : 0);
}

// Only a box of a ship's size has to go the way that it is pushed. Others slip off walls.
int obstacle_air_content(const ObstacleDef *def) {
    const FixtureTraits *traits = obstacle_def_traits(def);
    const bool slips = def->shape.type == SHAPE_CIRCLE ||
                       min_float(def->shape.half.x, def->shape.half.y) < SHIP_HALF;
    return (def->mass > 0 ? AIR_MISSILE : 0) | (def->mass > 0 && slips ? AIR_STRAY : 0) |
           (def->blast_radius > 0 && traits->objective == OBJECTIVE_NONE ? AIR_EXPLOSIVE : 0) |
           (traits->rebounds || traits->falls || traits->ferries ? AIR_MACHINE : 0);
}

static void raise_bits(Solver *solver, const Facts *facts, int *bits, int added) {
    if (facts == &solver->now)
        fact_set(solver, bits, *bits | added);
    else
        *bits |= added;
}

void air_add(Solver *solver, Facts *facts, Aabb box, int content) {
    Space *air = solver->layout->air;
    raise_bits(solver, facts, &facts->tally->contents, content);
    const int count =
        content ? space_leaves_in(air, (Zone){box, 0}, solver->leaves, air->nodes.count) : 0;
    for (int i = 0; i < count; i++)
        raise_bits(solver, facts, &facts->air[air->nodes.items[solver->leaves[i]].region], content);
}

static void raise_to(Solver *solver, const Tally *tally, int *fact, int value) {
    if (tally == solver->now.tally)
        fact_set(solver, fact, max_int(*fact, value));
    else
        *fact = max_int(*fact, value);
}

void weapon_add(Solver *solver, Tally *tally, int kind) {
    for (int i = 0; i < solver->start.players; i++) {
        const WeaponDef *def = &solver->start.builds[i]->weapons[kind];
        raise_to(solver, tally, &tally->range,
                 round_int(def->range + (def->type == SHOT_WELL ? def->reach : 0)));
        raise_to(solver, tally, &tally->bounces, def->bounces);
        raise_to(solver, tally, &tally->blasts, round_int(def->blast_radius));
        raise_to(solver, tally, &tally->curves, def->homing > 0 || def->type >= SHOT_WAVE);
    }
}

static void change_living(Solver *solver, int name, int change) {
    NameFacts *facts = &solver->now.names[name];
    fact_note(solver, &facts->living, facts->living + change);
    const bool first_wound = change < 0 && !facts->hurt;
    if (first_wound)
        fact_set(solver, &facts->hurt, true);
    if (first_wound || facts->living == 0 || facts->living == change)
        script_notify(solver, name);
}

void thing_count_living(Solver *solver, int index, int change) {
    const Defs *defs = solver->layout->defs;
    const LevelObject *object = play_object(solver, index);
    const int enemy = solver->start.infos[index].enemy;
    if (object->name != NO_NAME && object_is_of_sort(defs, object, NAMES_MORTALS))
        change_living(solver, object->name, change);
    if (object->wave != NO_NAME && object->class == OBJECT_ENEMY &&
        !defs->enemies[object->kind].practice)
        change_living(solver, object->wave, change);
    if (enemy != NO_KIND && defs->enemies[enemy].boss)
        change_living(solver, NO_NAME, change);
}

// A crate counts for the first plate that it holds, and may be moved from there.
static void load_plates_under(Solver *solver, const Shape *shape, int crate) {
    Space *floor = solver->layout->floor;
    const int count =
        space_leaves_in(floor, (Zone){shape_bounds(shape), 0}, solver->leaves, floor->nodes.count);
    for (int i = 0; i < count && !play_is_spent(solver); i++) {
        EACH_MARK (link, floor, floor->nodes.items[solver->leaves[i]].region) {
            const int plate = play_feature(solver, link)->object;
            Contact contact;
            solver->work_left--;
            if (solver->now.things[plate].load != LOAD_NONE || !play_is_there(solver, plate) ||
                !object_is_plate(solver->layout->defs, play_object(solver, plate)) ||
                !shape_collide(shape, &play_object(solver, plate)->shape, &contact))
                continue;
            plate_load(solver, plate,
                       crate != NONE && solver->now.things[crate].plate == NONE ? crate
                                                                                : LOAD_STRAY);
        }
    }
}

// What follows a path or makes a stroke presses the plates on its way, and is in the air there.
static void sweep_lane(Solver *solver, int index, int content, bool presses) {
    const LevelObject *object = play_object(solver, index);
    const LevelPath *path = object_path(solver->level, object);
    const Aabb lane = layout_lane(solver->layout, object);
    air_add(solver, &solver->now, aabb_grown(lane, 1), content);
    for (int i = 0; presses && i < (path ? path->point_count : 1) && !play_is_spent(solver); i++) {
        Aabb leg = lane;
        if (path) {
            const PathPoint *points = path_points(solver->level, path);
            const Shape from = i == 0 ? object->shape : shape_at(object->shape, points[i - 1].at);
            const Vec2 to = i > 0 ? points[i].at
                                  : path_point_at(solver->level, path,
                                                  path_nearest(solver->level, path, from.center));
            leg = shape_swept_bounds(&from, vec2_sub(to, from.center));
        }
        const Shape swept = shape_box(leg.min.x, leg.min.y, leg.max.x, leg.max.y);
        load_plates_under(solver, &swept, NONE);
    }
}

void thing_start_running(Solver *solver, int index) {
    const LevelObject *object = play_object(solver, index);
    const FixtureTraits *traits = layout_traits(solver->layout, index);
    const ThingInfo *info = &solver->start.infos[index];
    fact_set(solver, &solver->now.things[index].used, true);
    if (traits_move(traits)) {
        sweep_lane(solver, index, AIR_MACHINE, true);
    } else if (traits->carries || traits->blows ||
               (traits->teleports && solver->outlook == OUTLOOK_GENEROUS)) {
        air_add(solver, &solver->now, shape_bounds(&object->shape), AIR_MACHINE);
    } else if (traits->spawns && info->enemy != NO_KIND) {
        air_add(solver, &solver->now, shape_bounds(&object->shape),
                enemy_air_content(&solver->layout->defs->enemies[info->enemy]));
    }
}

static void add_body(Solver *solver, int index, int content) {
    const ThingInfo *info = &solver->start.infos[index];
    // A stray is brought back to where the level put it.
    air_add(solver, &solver->now, shape_bounds(&play_object(solver, index)->shape), content);
    air_add(solver, &solver->now, shape_bounds(&info->shape), content);
    if (info->displaced)
        fact_set(solver, &solver->now.tally->anywhere, solver->now.tally->anywhere | content);
}

void thing_appear(Solver *solver, int index) {
    if (play_is_spent(solver))
        return;
    const Defs *defs = solver->layout->defs;
    const LevelObject *object = play_object(solver, index);
    const ThingInfo *info = &solver->start.infos[index];
    ThingState *thing = &solver->now.things[index];
    const ObstacleDef *obstacle = object_obstacle(defs, object);
    bool presses = false, cargo = false;
    if (object->class == OBJECT_ENEMY) {
        const EnemyDef *def = &defs->enemies[info->enemy];
        add_body(solver, index, enemy_air_content(def));
        presses = !def->flies;
        if (object->path != NO_NAME)
            sweep_lane(solver, index, enemy_air_content(def) | AIR_STRAY, presses);
        cargo = presses && def->practice && def->mass > 0;
    } else if (obstacle) {
        ObstacleDef sized = *obstacle;
        sized.shape = object->shape;
        add_body(solver, index, obstacle_air_content(&sized));
        presses = obstacle_def_weight(obstacle) != WEIGHT_NONE;
        cargo = obstacle_def_weight(obstacle) == WEIGHT_CARGO;
    }
    fact_set(solver, &thing->weighs, cargo);
    if (presses)
        load_plates_under(solver, &info->shape, cargo ? index : NONE);
    if (layout_traits(solver->layout, index)->machine && thing->active)
        thing_start_running(solver, index);
}

static void gain(Solver *solver, PickupKind kind, int detail) {
    Tally *tally = solver->now.tally;
    if (kind == PICKUP_KEY)
        fact_set(solver, &tally->keys, tally->keys | 1 << detail);
    else if (kind == PICKUP_WEAPON)
        weapon_add(solver, tally, detail);
}

static void remove_thing(Solver *solver, int index) {
    fact_set(solver, &solver->now.things[index].presence, THING_GONE);
    if (!solver->now.things[index].used)
        fact_note(solver, &solver->now.tally->deeds, solver->now.tally->deeds + 1);
    fact_note(solver, &solver->now.things[index].used, true);
}

// A drop that falls out of reach glides to where a ship can take it.
void thing_kill(Solver *solver, int index) {
    const Defs *defs = solver->layout->defs;
    const LevelObject *object = play_object(solver, index);
    const int enemy = solver->start.infos[index].enemy;
    remove_thing(solver, index);
    thing_count_living(solver, index, -1);
    if (object->drop.sort == DROP_PICKUP)
        gain(solver, object->drop.kind, object->drop.detail);
    if (play_has_tricks(solver) && object->drop.sort == DROP_USUAL && enemy != NO_KIND &&
        enemy_def_drops_weapons(&defs->enemies[enemy]))
        for (int kind = 0; kind < defs->weapon_count; kind++)
            gain(solver, PICKUP_WEAPON, kind);
}

void thing_take(Solver *solver, int index) {
    const LevelObject *object = play_object(solver, index);
    remove_thing(solver, index);
    if (object->class == OBJECT_PICKUP)
        gain(solver, (PickupKind)object->kind,
             object->kind == PICKUP_KEY ? (int)object->color : object->weapon);
    if (object->name != NO_NAME) {
        fact_set(solver, &solver->now.names[object->name].taken, true);
        script_notify(solver, object->name);
    }
}
