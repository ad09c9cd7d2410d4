// Whether the ship has the means to do a deed. This is where the three outlooks differ most.
#include "level/solver/play.h"

static const float PICKUP_RADIUS = 10;
static const float LURE_SHARE = 1.5f; // of the weapons' range: an enemy this near may come nearer

// A stray is brought back to where the level put it.
static int air_at(Solver *solver, int index) {
    const ThingInfo *info = &solver->start.infos[index];
    if (info->displaced)
        return ~0;
    const int here = air_content_at(solver, shape_bounds(&info->shape), 0);
    return solver->start.in_play
               ? here | air_content_at(solver, shape_bounds(&play_object(solver, index)->shape), 0)
               : here;
}

static bool is_touched(Solver *solver, int index) {
    return reach_touch(solver, &solver->room, index) != NO_REGION;
}

static bool is_within(Solver *solver, int index, float distance) {
    const Zone around = {shape_bounds(&solver->start.infos[index].shape), distance};
    return space_find(solver->layout->floor, &solver->room, around) != NO_REGION;
}

static const EnemyDef *enemy_of(const Solver *solver, int index) {
    const int kind = solver->start.infos[index].enemy;
    return kind == NO_KIND ? NULL : &solver->layout->defs->enemies[kind];
}

static bool pokes_through_walls(const Solver *solver, const EnemyDef *def) {
    const Vec2 body = def->parts[0].shape.half;
    for (int i = 1; i < def->part_count; i++) {
        const Shape *part = &def->parts[i].shape;
        const float radius = part->type == SHAPE_CIRCLE ? part->half.x : vec2_length(part->half);
        if (vec2_length(part->center) + radius - min_float(body.x, body.y) >
            solver->layout->thinnest_wall)
            return true;
    }
    return false;
}

static bool might_ever_die(Solver *solver, int index, int air) {
    const EnemyDef *def = enemy_of(solver, index);
    const bool obstacle = play_object(solver, index)->class == OBJECT_OBSTACLE;
    return (air & (AIR_SHIP | AIR_MACHINE | AIR_EXPLOSIVE)) ||
           (obstacle && ((air & AIR_ENEMY) || solver->layout->has_shells)) ||
           (def && (def->output.dies || def->rushes || pokes_through_walls(solver, def)));
}

static AimResult cached_shot(Solver *solver, int index) {
    const Tally *tally = solver->now.tally;
    const int arms[] = {tally->range, tally->bounces, tally->blasts, tally->curves};
    Hash view = solver->view_key;
    for (int i = 0; i < COUNT_OF(arms); i++)
        view = hash_word(view, (uint64_t)arms[i]);
    Hash *tried = &solver->tried[2 * index];
    if (*tried == view + AIM_MISSES || *tried == view + AIM_MEETS_ARMOUR)
        return (AimResult)(*tried - view);
    const AimResult result = shot_at(solver, index);
    *tried = view + result;
    return result;
}

// A flyer comes over whatever lies between. A walker may come as near as the floor lets it.
static bool comes_into_range(Solver *solver, int index) {
    const EnemyDef *def = enemy_of(solver, index);
    if (!def || def->speed == 0 || (solver->start.infos[index].asleep && !play_has_tricks(solver)))
        return false;
    return def->flies || (play_has_tricks(solver) &&
                          is_within(solver, index, LURE_SHARE * (float)solver->now.tally->range));
}

static bool can_be_hit(Solver *solver, int index, int air) {
    const Tally *tally = solver->now.tally;
    const EnemyDef *def = enemy_of(solver, index);
    const bool tricks = play_has_tricks(solver),
               obstacle = play_object(solver, index)->class == OBJECT_OBSTACLE;
    if (tricks && ((air & AIR_EXPLOSIVE) || (def && def->output.dies) ||
                   (def && (def->mass > 0 || def->speed > 0) && (air & AIR_MACHINE)) ||
                   (obstacle && (air & AIR_STRAY) && (air & AIR_ENEMY) && (air & AIR_SHIP))))
        return true;
    const bool patrols = play_object(solver, index)->path != NO_NAME;
    if (!(air & AIR_SHIP) && !patrols)
        return false;
    const AimResult shot = cached_shot(solver, index);
    if (shot != AIM_MISSES || !(air & AIR_SHIP))
        return shot == AIM_HITS;
    return comes_into_range(solver, index) ||
           (tricks && (tally->curves || tally->blasts) &&
            is_within(solver, index, (float)(tally->range + tally->blasts)));
}

// What is slammed into a cracked wall has to be on the ship's side. A shell may set off a barrel on
// either.
static bool can_breach(Solver *solver, int index) {
    const Aabb box = shape_bounds(&solver->start.infos[index].shape);
    const int air = air_content_at(solver, box, AIR_SHIP);
    const int anywhere = play_has_tricks(solver) ? air_content_at(solver, box, AIR_EXPLOSIVE) : 0;
    if (anywhere & (AIR_ENEMY | AIR_MACHINE) || (anywhere && solver->layout->has_shells))
        return true;
    return (play_has_tricks(solver) ? air & AIR_SHIP : is_touched(solver, index)) &&
           (solver->now.tally->blasts > 0 || (air & (AIR_MISSILE | AIR_EXPLOSIVE)));
}

// Any loose thing in the room may be slammed into it, and some weapons slam.
bool thing_keeps_plating(Solver *solver, int index) {
    const ThingInfo *info = &solver->start.infos[index];
    if (!info->plated || solver->outlook == OUTLOOK_GENEROUS)
        return false;
    const EnemyDef *def = enemy_of(solver, index);
    for (int i = 0; i < def->part_count; i++)
        if ((def->parts[i].role == PART_WEAK ? def->plating_weak : def->plating_leak) > 0)
            return false;
    return !def->output.dies && !solver->now.tally->curves &&
           !(air_at(solver, index) & (AIR_MISSILE | AIR_MACHINE));
}

static bool can_kill(Solver *solver, int index) {
    const LevelObject *object = play_object(solver, index);
    const FixtureTraits *traits = layout_traits(solver->layout, index);
    const bool hatch = traits->spawns && !solver->start.infos[index].spent &&
                       !object_can_die(solver->layout->defs, object);
    if (hatch && (object->brood.total == 0 || !solver->now.things[index].active))
        return false;
    if (thing_keeps_plating(solver, index))
        return false;
    if (!traits->breaks_by_slam && traits->objective != OBJECTIVE_DEFEND &&
        is_touched(solver, index))
        return true;
    const int air = air_at(solver, index);
    // Whatever follows a path may be carried through any wall on it.
    if (solver->outlook == OUTLOOK_GENEROUS)
        return might_ever_die(solver, index, air) || object->path != NO_NAME;
    if (traits->objective == OBJECTIVE_DEFEND)
        return play_has_tricks(solver) && (air & AIR_ENEMY);
    if (traits->breaks_by_slam)
        return can_breach(solver, index);
    return can_be_hit(solver, index, air) || ((air & AIR_MACHINE) && lane_crushes(solver, index));
}

// The magnet never pulls a key or a weapon, but a wind or a moving wall may bring one.
static bool can_take(Solver *solver, int index) {
    const LevelObject *object = play_object(solver, index);
    if (is_touched(solver, index))
        return true;
    if (object->class != OBJECT_PICKUP)
        return false;
    const int air = air_at(solver, index);
    const bool pulled = object->kind != PICKUP_KEY && object->kind != PICKUP_WEAPON;
    if (solver->outlook == OUTLOOK_GENEROUS)
        return (air & AIR_SHIP) && (pulled || (air & AIR_MACHINE));
    if (play_has_tricks(solver) && (air & AIR_SHIP) && lane_moves(solver, index))
        return true;
    float magnet = 0;
    for (int i = 0; i < solver->start.players; i++)
        magnet = max_float(magnet, solver->start.builds[i]->stats[STAT_MAGNET]);
    const Zone pull = {aabb_of_point(solver->start.infos[index].shape.center),
                       magnet + PICKUP_RADIUS};
    return pulled && (air & AIR_SHIP) &&
           space_find(solver->layout->floor, &solver->room, pull) != NO_REGION;
}

static bool a_stray_may_press(Solver *solver, int plate) {
    const int air = air_at(solver, plate);
    if (!play_has_tricks(solver))
        return (air & AIR_BALL) && (air & AIR_SHIP);
    if (solver->outlook == OUTLOOK_GENEROUS)
        return (air & (AIR_STRAY | AIR_ENEMY | AIR_MACHINE)) ||
               ((air & AIR_MISSILE) && (air & (AIR_SHIP | AIR_EXPLOSIVE)));
    return (air & AIR_STRAY) || ((air & AIR_MISSILE) && (air & (AIR_MACHINE | AIR_EXPLOSIVE)));
}

static bool a_friend_is_free(Solver *solver, int plate) {
    const int gates = play_object(solver, plate)->opens;
    int free_friends = solver->start.players - 1;
    if (free_friends == 0 || reach_touch(solver, &solver->wide, plate) == NO_REGION)
        return false;
    // Generously, each of them might cover several plates.
    EACH_NAMED (other, &solver->layout->plates, gates) {
        solver->work_left--;
        free_friends -=
            solver->outlook != OUTLOOK_GENEROUS && solver->now.things[*other].load == LOAD_FRIEND;
    }
    return free_friends > 0;
}

bool ship_is_on_a_plate(const Solver *solver) {
    if (!solver->in_order)
        return false;
    EACH_MARK (link, solver->layout->floor, solver->now.tally->region) {
        const Feature *feature = play_feature(solver, link);
        if (feature->sort == FEATURE_SENSOR && play_object(solver, feature->object)->hold &&
            thing_is_armed(solver, feature->object))
            return true;
    }
    return false;
}

int load_for_plate(Solver *solver, int plate, bool crates_too) {
    if (a_stray_may_press(solver, plate))
        return LOAD_STRAY;
    if (plate_can_rise(solver, plate) && a_friend_is_free(solver, plate))
        return LOAD_FRIEND;
    for (int i = 0; crates_too && i < solver->level->objects.count; i++) {
        const ThingState *crate = &solver->now.things[i];
        solver->work_left--;
        if (crate->weighs && crate->plate == NONE && crate_find_plate(solver, i, plate) != NONE)
            return i;
    }
    return LOAD_NONE;
}

// What starts on a plate can be pushed off it, or destroyed.
static bool can_lift(Solver *solver, int plate) {
    return reach_touch(solver, &solver->wide, plate) != NO_REGION ||
           ((air_at(solver, plate) & AIR_SHIP) &&
            (play_has_tricks(solver) || cached_shot(solver, plate) == AIM_HITS));
}

bool deed_is_possible(Solver *solver, Deed deed, int index) {
    switch (deed) {
    case DEED_KILL:
        return can_kill(solver, index);
    case DEED_TAKE:
        return can_take(solver, index);
    case DEED_TAP:
        return is_touched(solver, index);
    case DEED_WEIGH:
        return load_for_plate(solver, index, !ship_is_on_a_plate(solver)) != LOAD_NONE;
    case DEED_LIFT:
        return can_lift(solver, index);
    default:
        return (air_at(solver, index) & (AIR_SHIP | AIR_MISSILE)) == (AIR_SHIP | AIR_MISSILE);
    }
}
