#include "bot/planning/wishes.h"

#include <string.h>

#include "bot/fixtures.h"
#include "bot/planning/effects.h"
#include "level/objects.h"
#include "sim/mission/triggers.h"
#include "sim/query.h"

#define MARGIN 4.0f // kept from what loses the level

// One of a trigger's groups of `and`s.
typedef struct {
    Wishes *wishes;
    const Condition *conditions;
    int count;
    ConditionSet met; // from the group's first condition
    Effects effects;
} ConditionGroup;

// What makes a condition about this sort of thing hold, before any `not`.
static const unsigned DEEDS[NAME_SORT_COUNT] = {
    [NAMES_AREAS] = DEED_ENTER, [NAMES_PLATES] = DEED_PRESS, [NAMES_PICKUPS] = DEED_TAKE,
    [NAMES_FINDS] = DEED_FIND,  [NAMES_MORTALS] = DEED_KILL, [NAMES_SOLIDS] = DEED_SLAM};

Wishes wishes_create(const World *world) {
    return (Wishes){.names = NEW_ARRAY(NameWishes, world->level->names.count + 1)};
}

void wishes_free(Wishes *wishes) {
    free(wishes->names);
    free(wishes->no_go.items);
}

static void note_obstacle(Wishes *wishes, const World *world, int player,
                          const Obstacle *obstacle) {
    const int name = world_object(world, obstacle->object)->name;
    if (obstacle->active && obstacle->time_left > 0 && !wishes_for_name(wishes, name)->reopens)
        effects_note_closing(wishes, obstacle->time_left);
    if (name == NO_NAME)
        return;
    NameWishes *named = wishes_for_name(wishes, name);
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    const bool open = obstacle->active && !obstacle->closing;
    named->open |= traits->opens && open;
    named->shut |= traits->opens && !open;
    named->stopped |= traits->machine && obstacle->stopped;
    named->running |= traits->machine && !obstacle->stopped;
    named->springs |=
        fixture_needs_weight(world, obstacle) && !fixture_is_weighted(world, obstacle, player);
}

static bool is_met(const ConditionGroup *group, int i) {
    return (group->met >> i & 1) != 0;
}

static unsigned deed_of(const Condition *condition) {
    return DEEDS[condition_traits(condition)->subject];
}

// True for `leave`, `released`, `not enter` and `not pressed`, and so on.
static bool is_inverse(const Condition *condition) {
    return condition->negated != condition_traits(condition)->on_end;
}

// True when it holds only while the ship stays where it is.
static bool needs_presence(const ConditionGroup *group, const Condition *condition) {
    const unsigned deed = is_inverse(condition) ? 0 : deed_of(condition);
    return deed == DEED_ENTER || deed == DEED_SLAM ||
           (deed == DEED_PRESS && wishes_for_name(group->wishes, condition->name)->springs);
}

static void want(const ConditionGroup *group, const Condition *condition, unsigned deed) {
    NameWishes *named = wishes_for_name(group->wishes, condition->name);
    const Effects *effects = &group->effects;
    if (deed == DEED_SLAM && !effects->helps && !effects->wins && !effects->loses)
        return;
    named->wanted |= deed;
    named->winning |= effects->wins || effects->loses ? deed : 0;
}

// To leave a place, the ship may have to go there first.
static void want_inverse(const ConditionGroup *group, const Condition *condition) {
    const unsigned deed = deed_of(condition);
    if (deed == DEED_ENTER || deed == DEED_PRESS)
        want(group, condition, DEED_LEAVE | (condition->negated ? 0 : deed));
}

// What lasts comes first. Then all but the last of the places to be in need a weight on them.
static void pursue(const ConditionGroup *group) {
    int places = 0;
    bool ready = true, all_met = true;
    for (int i = 0; i < group->count; i++) {
        const Condition *condition = &group->conditions[i];
        places += needs_presence(group, condition);
        ready &= is_met(group, i) || needs_presence(group, condition);
        all_met &= is_met(group, i);
    }
    for (int i = 0; i < group->count; i++) {
        const Condition *condition = &group->conditions[i];
        const unsigned deed = deed_of(condition);
        if (deed == DEED_PRESS && !is_inverse(condition) && group->count > 1 && !all_met)
            wishes_for_name(group->wishes, condition->name)->must_stay_down = true;
        if (condition_traits(condition)->at_will) {
            group->wishes->pulse |=
                !condition->negated && (group->effects.helps || group->effects.wins);
        } else if (is_inverse(condition)) {
            if (!is_met(group, i) || all_met)
                want_inverse(group, condition);
        } else if (!needs_presence(group, condition)) {
            want(group, condition, is_met(group, i) ? 0 : deed);
        } else if (all_met && deed != DEED_SLAM) {
            want(group, condition, DEED_LEAVE); // so that it can fire again
        } else if (deed == DEED_PRESS && places > 1) {
            want(group, condition, DEED_HOLD);
        } else if (ready && (!is_met(group, i) || deed == DEED_SLAM)) {
            want(group, condition, deed);
        }
    }
}

// True when nothing but condition `last` keeps the group from being met, now or in time.
static bool hangs_on(const ConditionGroup *group, int last) {
    for (int i = 0; i < group->count; i++) {
        const Condition *condition = &group->conditions[i];
        const bool comes_anyway =
            !condition->negated &&
            !(deed_of(&group->conditions[last]) & (DEED_ENTER | DEED_PRESS)) &&
            condition_traits(condition)->number == NUMBER_SECONDS;
        if (i != last && !is_met(group, i) && !comes_anyway)
            return false;
    }
    return true;
}

static void avoid(const ConditionGroup *group) {
    for (int i = 0; i < group->count; i++) {
        const Condition *condition = &group->conditions[i];
        NameWishes *named = wishes_for_name(group->wishes, condition->name);
        const unsigned deed = deed_of(condition);
        const bool is_place = deed == DEED_ENTER || deed == DEED_PRESS;
        if (condition->negated && !condition_traits(condition)->on_end && is_met(group, i))
            want(group, condition, deed == DEED_PRESS ? DEED_PRESS | DEED_HOLD : deed);
        else if (hangs_on(group, i))
            named->feared |= !is_inverse(condition) ? deed : is_place ? DEED_LEAVE : 0;
    }
}

static void note_side_effects(const ConditionGroup *group, bool upsets) {
    for (int i = 0; i < group->count; i++) {
        const Condition *condition = &group->conditions[i];
        NameWishes *named = wishes_for_name(group->wishes, condition->name);
        // A ship that enters an area has to leave it again.
        const bool follows =
            !is_inverse(condition) || (deed_of(condition) == DEED_ENTER && !condition->negated);
        named->upsetting |= upsets && follows ? deed_of(condition) : 0;
        named->must_stay_down |= group->effects.undoes && is_inverse(condition);
    }
}

static void read_trigger(Wishes *wishes, const World *world, int index) {
    const Trigger *trigger = &world->level->triggers.items[index];
    const TriggerState *state = &world->triggers[index];
    const Effects effects = effects_of(wishes, world, trigger);
    const bool busy = state->countdown > 0 || state->waiting > 0;
    const bool worth_firing =
        effects.wins || effects.helps || (state->fired == 0 && !effects.hinders);
    if (!trigger->repeats && (busy || state->fired > 0))
        return;
    for (int first = 0, end = 1; first < trigger->condition_count; first = end++) {
        while (end < trigger->condition_count && !trigger->conditions[end].alternative)
            end++;
        const ConditionGroup group = {.wishes = wishes,
                                      .conditions = &trigger->conditions[first],
                                      .count = end - first,
                                      .met = trigger_conditions_met(world, index) >> first,
                                      .effects = effects};
        if (effects.loses)
            avoid(&group);
        else if (worth_firing && !busy)
            pursue(&group);
        note_side_effects(&group, effects.hinders && (trigger->repeats || !effects.helps));
    }
}

static void add_no_go(Wishes *wishes, Shape shape, float reach) {
    shape.half = vec2_add(shape.half, vec2(reach + MARGIN, reach + MARGIN));
    LIST_PUSH(&wishes->no_go, shape);
}

static void fence_in(Wishes *wishes, const Shape *area) {
    const Aabb in = shape_bounds(area), out = aabb_grown(in, TILE);
    add_no_go(wishes, shape_box(out.min.x, out.min.y, out.max.x, in.min.y), 0);
    add_no_go(wishes, shape_box(out.min.x, in.max.y, out.max.x, out.max.y), 0);
    add_no_go(wishes, shape_box(out.min.x, in.min.y, in.min.x, in.max.y), 0);
    add_no_go(wishes, shape_box(in.max.x, in.min.y, out.max.x, in.max.y), 0);
}

static void find_no_go(Wishes *wishes, const World *world, int player) {
    const Vec2 position = world->players[player].body.shape.center;
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *object = world_object(world, i);
        const unsigned feared =
            object->name == NO_NAME ? 0 : wishes_for_name(wishes, object->name)->feared;
        if (feared == 0)
            continue;
        if (object->class == OBJECT_AREA && (feared & DEED_ENTER))
            add_no_go(wishes, object->shape, 0);
        else if (object->class == OBJECT_AREA && (feared & DEED_LEAVE) &&
                 shape_contains(&object->shape, position))
            fence_in(wishes, &object->shape);
        else if (object->class == OBJECT_PICKUP && (feared & DEED_TAKE))
            add_no_go(wishes, object->shape, ship_stat(world, player, STAT_MAGNET));
        else if ((object_is_plate(world->defs, object) && (feared & (DEED_PRESS | DEED_LEAVE))) ||
                 (object_is_of_sort(world->defs, object, NAMES_FINDS) && (feared & DEED_FIND)))
            add_no_go(wishes, object->shape, SHIP_HALF);
    }
}

void wishes_update(Wishes *wishes, const World *world, int player) {
    const Level *level = world->level;
    memset(wishes->names, 0, (size_t)(level->names.count + 1) * sizeof *wishes->names);
    wishes->no_go.count = 0;
    wishes->racing = wishes->has_deadline = wishes->pulse = wishes->fears = false;
    for (int i = 0; i < level->triggers.count; i++)
        effects_note_reopening(wishes, world, i);
    for (int slot = 0; slot < world->obstacles.count; slot++)
        if (world->obstacles.items[slot].alive)
            note_obstacle(wishes, world, player, &world->obstacles.items[slot]);
    for (int i = 0; i < level->triggers.count; i++)
        if (trigger_is_live(world, i))
            effects_note_pending(wishes, world, i);
    for (int i = 0; i < level->triggers.count; i++)
        read_trigger(wishes, world, i);
    for (int name = NO_NAME; name < level->names.count; name++) {
        NameWishes *named = wishes_for_name(wishes, name);
        named->wanted &= ~named->feared;
        wishes->fears |= named->feared != 0;
    }
    if (wishes->fears)
        find_no_go(wishes, world, player);
}

static void include(NameWishes *sum, const NameWishes *part, unsigned deeds) {
    sum->wanted |= part->wanted & deeds;
    sum->winning |= part->winning & deeds;
    sum->feared |= part->feared & deeds;
}

NameWishes wishes_about(const Wishes *wishes, const World *world, int object) {
    const LevelObject *placed = world_object(world, object);
    NameWishes sum =
        placed->name == NO_NAME ? (NameWishes){0} : *wishes_for_name(wishes, placed->name);
    if (placed->wave != NO_NAME)
        include(&sum, wishes_for_name(wishes, placed->wave), DEED_KILL | DEED_SLAM);
    return sum;
}

NameWishes wishes_about_enemy(const Wishes *wishes, const World *world, const Enemy *enemy) {
    NameWishes sum = wishes_about(wishes, world, enemy->object);
    include(&sum, wishes_for_name(wishes, NO_NAME),
            DEED_SLAM | (enemy_def(world, enemy)->boss ? DEED_KILL : 0));
    return sum;
}
