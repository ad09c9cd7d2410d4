#include "editor/wiring.h"

#include "level/objects.h"

#define COUNTER_LIFT (1.5f * TILE)

typedef struct {
    Vec2 at;
    bool negated;
} Source;

// The places on the map that a trigger's conditions are about.
typedef struct {
    Source items[MAX_CONDITIONS];
    int count;
} Sources;

static void add_to_anchor(Wiring *wiring, int name, Vec2 at, bool wave) {
    if (name == NO_NAME)
        return;
    NameAnchor *anchor = &wiring->anchors[name];
    anchor->center = vec2_lerp(anchor->center, at, 1 / (float)++anchor->count);
    anchor->wave |= wave;
}

static bool is_on_map(const Wiring *wiring, int name) {
    return name != NO_NAME && wiring->anchors[name].count > 0;
}

static void link_to_anchor(Wiring *wiring, WireType type, Source from, int name, int line) {
    if (name != NO_NAME && wiring->anchors[name].count > (type == WIRE_MEMBER))
        LIST_PUSH(&wiring->wires,
                  (Wire){type, from.at, wiring->anchors[name].center, line, from.negated});
}

static void add_source(Sources *sources, Vec2 at, bool negated) {
    for (int i = 0; i < sources->count; i++)
        if (vec2_is_zero(vec2_sub(sources->items[i].at, at)))
            return;
    sources->items[sources->count++] = (Source){at, negated};
}

// A condition that is about no place, such as a time, stands at the start. It is left out where
// another has a place. `boss` is the first boss of the level, or NULL.
static Sources sources_of(const Wiring *wiring, const Level *level, const Trigger *trigger,
                          const LevelObject *boss) {
    Sources sources = {0};
    bool placeless = false;
    for (int i = 0; i < trigger->condition_count; i++) {
        const Condition *condition = &trigger->conditions[i];
        if (is_on_map(wiring, condition->name))
            add_source(&sources, wiring->anchors[condition->name].center, condition->negated);
        else if (condition->name == NO_NAME && condition_traits(condition)->any_boss && boss)
            add_source(&sources, boss->shape.center, condition->negated);
        else
            placeless |= condition->name == NO_NAME;
    }
    if (sources.count == 0 && placeless)
        add_source(&sources, level->start, false);
    return sources;
}

static WireType wire_of(const ActionTraits *traits) {
    const bool begins = traits->opens || traits->starts, ends = traits->closes || traits->stops;
    return traits->spawns      ? WIRE_SPAWN
           : traits->teleports ? WIRE_TELEPORT
           : begins == ends    ? WIRE_CHANGE
           : begins            ? WIRE_OPEN
                               : WIRE_CLOSE;
}

static void link_trigger(Wiring *wiring, const Level *level, const Trigger *trigger,
                         const LevelObject *boss) {
    const Sources sources = sources_of(wiring, level, trigger, boss);
    for (int source = 0; source < sources.count; source++)
        for (int i = 0; i < trigger->action_count; i++) {
            const Action *action = &level->actions.items[trigger->first_action + i];
            link_to_anchor(wiring, wire_of(action_traits(action)), sources.items[source],
                           action->name, trigger->line);
        }
}

// Adds to `around` what changes a counter in this trigger, and what the trigger does when it waits
// for one.
static void gather_neighbours(const Wiring *wiring, const Level *level, const Trigger *trigger,
                              const LevelObject *boss, Wiring *around) {
    const Sources sources = sources_of(wiring, level, trigger, boss);
    for (int i = 0; i < trigger->action_count; i++) {
        const Action *action = &level->actions.items[trigger->first_action + i];
        for (int j = 0; action_traits(action)->subject == NAMES_COUNTERS && j < sources.count; j++)
            add_to_anchor(around, action->name, sources.items[j].at, false);
        for (int j = 0; is_on_map(wiring, action->name) && j < trigger->condition_count; j++)
            if (condition_traits(&trigger->conditions[j])->subject == NAMES_COUNTERS)
                add_to_anchor(around, trigger->conditions[j].name,
                              wiring->anchors[action->name].center, false);
    }
}

// A counter is no thing, so it is put amid the things that it joins, and a little above them.
static void place_counters(Wiring *wiring, const Level *level, const LevelObject *boss) {
    Wiring around = {.anchors = NEW_ARRAY(NameAnchor, level->names.count)};
    for (int i = 0; i < level->triggers.count; i++)
        gather_neighbours(wiring, level, &level->triggers.items[i], boss, &around);
    for (int i = 0; i < level->names.count; i++)
        if (around.anchors[i].count > 0 && !is_on_map(wiring, i) &&
            level_name_is(level, i, NAMES_COUNTERS))
            add_to_anchor(wiring, i, vec2_sub(around.anchors[i].center, vec2(0, COUNTER_LIFT)),
                          false);
    wiring_free(&around);
}

Wiring wiring_create(const Level *level, const Defs *defs) {
    Wiring wiring = {.anchors = NEW_ARRAY(NameAnchor, level->names.count)};
    const LevelObject *keys[KEY_COLOR_COUNT] = {NULL}, *boss = NULL;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        add_to_anchor(&wiring, object->name, object->shape.center, false);
        add_to_anchor(&wiring, object->wave, object->shape.center, true);
        if (object->class == OBJECT_PICKUP && object->kind == PICKUP_KEY)
            keys[object->color] = object;
        else if (object->drop.sort == DROP_PICKUP && object->drop.kind == PICKUP_KEY)
            keys[object->drop.detail] = object;
        if (!boss && object->class == OBJECT_ENEMY && defs->enemies[object->kind].boss)
            boss = object;
    }
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const Source own = {object->shape.center, false};
        link_to_anchor(&wiring, WIRE_MEMBER, own, object->name, 0);
        link_to_anchor(&wiring, WIRE_MEMBER, own, object->wave, 0);
        link_to_anchor(&wiring, WIRE_OPEN, own, object->opens, 0);
        link_to_anchor(&wiring, WIRE_TELEPORT, own, object->to, 0);
        if (object_traits(defs, object)->takes_key && keys[object->color])
            LIST_PUSH(&wiring.wires, (Wire){WIRE_KEY, keys[object->color]->shape.center, own.at,
                                            (int)object->color, false});
    }
    place_counters(&wiring, level, boss);
    for (int i = 0; i < level->triggers.count; i++)
        link_trigger(&wiring, level, &level->triggers.items[i], boss);
    return wiring;
}

void wiring_free(Wiring *wiring) {
    free(wiring->wires.items);
    free(wiring->anchors);
    *wiring = (Wiring){0};
}
