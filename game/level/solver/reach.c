// Where the ship can go as things stand.
#include <string.h>

#include "level/solver/play.h"

static const float TOUCH = 0.05f; // in world units
static const float LANDING_RANGE = 9 * TILE;

bool name_is_armed(const Solver *solver, int name) {
    return solver->in_order && solver->armed_names[name - NO_NAME];
}

// True for a plate or an area that a ship had better not cross by the way.
bool thing_is_armed(const Solver *solver, int index) {
    const LevelObject *object = play_object(solver, index);
    const ThingState *thing = &solver->now.things[index];
    const bool named = object->name != NO_NAME && name_is_armed(solver, object->name);
    if (!solver->in_order || thing->presence != THING_THERE || object->class == OBJECT_AREA)
        return named && thing->presence == THING_THERE;
    if (thing->load != LOAD_NONE)
        return false;
    return plate_can_rise(solver, index) ? named || object->opens != NO_NAME
                                         : named && !thing->active;
}

bool feature_blocks(const Solver *solver, const Feature *feature) {
    const ThingState *thing = &solver->now.things[feature->object];
    if (thing->presence != THING_THERE)
        return false;
    if (feature->sort == FEATURE_BARRIER)
        return !thing->active &&
               !(layout_traits(solver->layout, feature->object)->takes_key &&
                 (solver->now.tally->keys >> play_object(solver, feature->object)->color & 1));
    return solver->outlook != OUTLOOK_GENEROUS &&
           (feature->sort == FEATURE_CRACKED || feature->sort == FEATURE_PLUG ||
            (feature->sort == FEATURE_PARKED && !thing->used));
}

static bool feature_teleports(const Solver *solver, const Feature *feature) {
    return feature->sort == FEATURE_TELEPORTER && play_is_there(solver, feature->object) &&
           solver->now.things[feature->object].active;
}

static bool feature_is_threshold(const Solver *solver, const Feature *feature) {
    const LevelObject *object = play_object(solver, feature->object);
    if (feature->sort == FEATURE_SENSOR)
        return thing_is_armed(solver, feature->object);
    if (feature->sort != FEATURE_BARRIER)
        return feature_teleports(solver, feature);
    return play_is_there(solver, feature->object) &&
           (feature_blocks(solver, feature) ||
            (solver->racing &&
             (object->time > 0 ||
              (object->name != NO_NAME && solver->layout->names[object->name].closable))));
}

bool region_has_mark(const Solver *solver, int region, int link) {
    const Space *floor = solver->layout->floor;
    EACH_MARK (own, floor, region) {
        solver->layout->floor->steps++;
        if (floor->links.items[own].mark == floor->links.items[link].mark)
            return true;
    }
    return false;
}

typedef bool FeatureTest(const Solver *solver, const Feature *feature);

// A feature that passes the test, and that lies over one region but not over the other.
static const Feature *new_feature(const Solver *solver, int from, int to, FeatureTest *test) {
    EACH_MARK (link, solver->layout->floor, to) {
        solver->layout->floor->steps++;
        if (test(solver, play_feature(solver, link)) && !region_has_mark(solver, from, link))
            return play_feature(solver, link);
    }
    return NULL;
}

// A ship that is already in a doorway can leave it either way.
const Feature *border_blocker(Solver *solver, int from, int to) {
    return new_feature(solver, from, to, feature_blocks);
}

const Feature *border_teleporter(const Solver *solver, int from, int to) {
    return new_feature(solver, from, to, feature_teleports);
}

const Feature *border_threshold(Solver *solver, int from, int to) {
    const Feature *entered = new_feature(solver, from, to, feature_is_threshold);
    return entered ? entered : new_feature(solver, to, from, feature_is_threshold);
}

bool border_is_too_steep(const Solver *solver, int border) {
    const Headway *headway = &solver->layout->headways[border];
    return headway->object != NONE && solver->outlook != OUTLOOK_GENEROUS &&
           headway->distance > 0 && play_is_there(solver, headway->object) &&
           solver->now.things[headway->object].active && !travel_overcomes(solver, headway) &&
           !(play_has_tricks(solver) && lane_ferries_across(solver, headway->object));
}

int reach_region_at(Solver *solver, Vec2 point) {
    static const float MARGINS[] = {TOUCH, 2, SHIP_HALF + 1, TILE, 3 * TILE};
    for (int i = 0; i < COUNT_OF(MARGINS); i++) {
        const int region = space_find(solver->layout->floor, NULL, zone_near(point, MARGINS[i]));
        if (region != NO_REGION)
            return region;
    }
    return NO_REGION;
}

int reach_landing(Solver *solver, int place) {
    return place == NONE ? NO_REGION
                         : reach_region_at(solver, play_object(solver, place)->shape.center);
}

static void sense(Solver *solver, int region, int other, bool on) {
    if (region == NO_REGION)
        return;
    EACH_MARK (link, solver->layout->floor, region) {
        const Feature *feature = play_feature(solver, link);
        if (feature->sort == FEATURE_SENSOR &&
            (other == NO_REGION || !region_has_mark(solver, other, link)))
            sensor_change(solver, feature->object, on);
    }
}

void reach_move_ship(Solver *solver, int region) {
    const int before = solver->now.tally->region;
    fact_note(solver, &solver->now.tally->region, region);
    sense(solver, before, region, false);
    sense(solver, region, before, true);
}

Zone reach_zone_of(const Solver *solver, int index) {
    const ThingInfo *info = &solver->start.infos[index];
    const ObjectClass class = play_object(solver, index)->class;
    if (info->displaced)
        return (Zone){level_bounds(solver->level), 0};
    if (class == OBJECT_EXIT || class == OBJECT_AREA)
        return (Zone){shape_bounds(&info->shape), 0};
    return zone_of_touch(&info->shape, TOUCH);
}

int reach_touch(Solver *solver, const RegionSet *set, int index) {
    if (solver->start.infos[index].displaced && solver->room_list.count > 0)
        return solver->room_list.items[0];
    return space_find(solver->layout->floor, set, reach_zone_of(solver, index));
}

static void enter(Solver *solver, RegionSet *set, int *count, int region) {
    if (region == NO_REGION || region_set_has(set, region))
        return;
    set->stamps[region] = set->stamp;
    solver->queue[(*count)++] = region;
}

// Where the middle of a place is taken, a ship comes down beside it.
static void enter_place(Solver *solver, RegionSet *set, int *count, int place) {
    Space *floor = solver->layout->floor;
    enter(solver, set, count, reach_landing(solver, place));
    if (place == NONE || solver->outlook != OUTLOOK_GENEROUS)
        return;
    const Vec2 middle = play_object(solver, place)->shape.center;
    if (space_find(floor, NULL, zone_near(middle, TOUCH)) != NO_REGION)
        return;
    const int leaves = space_leaves_in(floor, zone_near(middle, LANDING_RANGE), solver->leaves,
                                       floor->nodes.count);
    for (int i = 0; i < leaves; i++)
        enter(solver, set, count, floor->nodes.items[solver->leaves[i]].region);
}

static void enter_sources(Solver *solver, RegionSet *set, int *count) {
    for (int i = 0; i < solver->start.players; i++)
        enter(solver, set, count, reach_region_at(solver, solver->start.ships[i]));
    solver->work_left -= solver->level->names.count + solver->level->objects.count;
    for (int name = 0; name < solver->level->names.count; name++)
        if (solver->now.names[name].arrived)
            enter_place(solver, set, count, solver->layout->names[name].place);
    for (int i = 0; i < solver->level->objects.count; i++)
        if (solver->now.things[i].presence == THING_GONE &&
            layout_traits(solver->layout, i)->revives)
            enter_place(solver, set, count, i);
}

static void cross(Solver *solver, RegionSet *set, int *count, int from, int index) {
    const Border *border = &solver->layout->floor->borders.items[index];
    if (border_blocker(solver, from, border->to) || border_is_too_steep(solver, index))
        return;
    if (set == &solver->room &&
        (border_threshold(solver, from, border->to) || border_is_too_steep(solver, border->back)))
        return;
    const Feature *teleporter =
        solver->in_order ? border_teleporter(solver, from, border->to) : NULL;
    if (teleporter)
        enter_place(solver, set, count, solver->layout->destinations[teleporter->object]);
    else
        enter(solver, set, count, border->to);
}

// Returns how many regions it has put in `queue`.
static int flood(Solver *solver, RegionSet *set) {
    const Space *floor = solver->layout->floor;
    int count = 0;
    set->stamp++;
    if (solver->in_order)
        enter(solver, set, &count, solver->now.tally->region);
    else
        enter_sources(solver, set, &count);
    for (int at = 0; at < count && !play_is_spent(solver); at++) {
        const int from = solver->queue[at];
        const Region *region = &floor->regions.items[from];
        solver->work_left -= 1 + region->border_count;
        for (int i = region->first_border; i < region->first_border + region->border_count; i++)
            if (!region_set_has(set, floor->borders.items[i].to))
                cross(solver, set, &count, from, i);
        EACH_MARK (link, floor, from)
            if (!solver->in_order && feature_teleports(solver, play_feature(solver, link)))
                enter_place(solver, set, &count,
                            solver->layout->destinations[play_feature(solver, link)->object]);
    }
    return count;
}

static void arm_names(Solver *solver) {
    const Level *level = solver->level;
    memset(solver->armed_names, 0, (size_t)(level->names.count + 1) * sizeof(bool));
    solver->work_left -= level->triggers.count;
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        if (!solver->layout->triggers[i].delicate || !trigger_can_fire(solver, i) ||
            (solver->now.triggers[i].due > 0 && !trigger->repeats))
            continue;
        for (int j = 0; j < trigger->condition_count; j++)
            if (condition_traits(&trigger->conditions[j])->subject != NAMES_NONE)
                solver->armed_names[trigger->conditions[j].name - NO_NAME] = true;
    }
}

static Hash key_of_queue(const Solver *solver, int count) {
    Hash key = 0;
    for (int i = 0; i < count; i++)
        key += hash_word(hash_word(HASH_START, (uint64_t)solver->queue[i]), 0);
    return key;
}

void reach_update(Solver *solver) {
    solver->racing = solver->in_order && timers_find(solver).next_harmful > 0;
    if (solver->in_order)
        arm_names(solver);
    int count = flood(solver, &solver->wide);
    solver->view_key = key_of_queue(solver, count);
    if (solver->in_order) {
        count = flood(solver, &solver->room);
    } else {
        solver->room.stamp++;
        for (int i = 0; i < count; i++)
            solver->room.stamps[solver->queue[i]] = solver->room.stamp;
    }
    solver->room_key = key_of_queue(solver, count);
    solver->view_key = hash_word(solver->view_key, solver->room_key);
    solver->room_list.count = count;
    memcpy(solver->room_list.items, solver->queue, (size_t)count * sizeof(int));
    solver->ways_known = false;
    air_update(solver);
}
