#include "editor/wiring.h"

#include "level/objects.h"

static void add_to_anchor(Wiring *wiring, int name, Vec2 at, bool wave) {
    if (name == NO_NAME)
        return;
    NameAnchor *anchor = &wiring->anchors[name];
    anchor->center = vec2_lerp(anchor->center, at, 1 / (float)++anchor->count);
    anchor->wave |= wave;
}

static void link_to_anchor(Wiring *wiring, WireType type, Vec2 from, int name, int line) {
    if (name != NO_NAME && wiring->anchors[name].count > (type == WIRE_MEMBER))
        LIST_PUSH(&wiring->wires, (Wire){type, from, wiring->anchors[name].center, line});
}

static void link_triggers(Wiring *wiring, const Level *level) {
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        if (trigger->conditions[0].name != NO_NAME &&
            wiring->anchors[trigger->conditions[0].name].count == 0)
            continue;
        const Vec2 from = trigger->conditions[0].name == NO_NAME
                              ? level->start
                              : wiring->anchors[trigger->conditions[0].name].center;
        for (int j = 0; j < trigger->action_count; j++) {
            const Action *action = &level->actions.items[trigger->first_action + j];
            link_to_anchor(wiring,
                           action_traits(action)->spawns  ? WIRE_SPAWN
                           : action_traits(action)->opens ? WIRE_OPEN
                                                          : WIRE_CLOSE,
                           from, action->name, trigger->line);
        }
    }
}

Wiring wiring_create(const Level *level, const Defs *defs) {
    Wiring wiring = {.anchors = NEW_ARRAY(NameAnchor, level->names.count)};
    const LevelObject *keys[KEY_COLOR_COUNT] = {NULL};
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        add_to_anchor(&wiring, object->name, object->shape.center, false);
        add_to_anchor(&wiring, object->wave, object->shape.center, true);
        if (object->class == OBJECT_PICKUP && object->kind == PICKUP_KEY)
            keys[object->color] = object;
    }
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const Vec2 at = object->shape.center;
        link_to_anchor(&wiring, WIRE_MEMBER, at, object->name, 0);
        link_to_anchor(&wiring, WIRE_MEMBER, at, object->wave, 0);
        link_to_anchor(&wiring, WIRE_OPEN, at, object->opens, 0);
        if (object_traits(defs, object)->takes_key && keys[object->color])
            LIST_PUSH(&wiring.wires,
                      (Wire){WIRE_KEY, keys[object->color]->shape.center, at, (int)object->color});
    }
    link_triggers(&wiring, level);
    return wiring;
}

void wiring_free(Wiring *wiring) {
    free(wiring->wires.items);
    free(wiring->anchors);
    *wiring = (Wiring){0};
}
