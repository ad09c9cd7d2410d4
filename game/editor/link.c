#include "editor/link.h"

#include <string.h>

#include "editor/batch.h"
#include "editor/name_uses.h"
#include "editor/names.h"
#include "editor/schedule.h"
#include "editor/trigger_edit.h"

// Finds the first trigger event that the thing can cause. False when there is none.
static bool find_event(const Schema *schema, const Thing *thing, TriggerEvent *when) {
    for (*when = 0; *when < WHEN_COUNT; (*when)++) {
        const TriggerEventTraits *traits = &TRIGGER_EVENT_TRAITS[*when];
        if (!traits->optional_name && thing_is_of_sort(schema, thing, traits->subject))
            return true;
    }
    return false;
}

// Finds the action that changes the thing from how it starts. False when there is none.
static bool find_action(const Schema *schema, const Thing *thing, ActionType *type) {
    if (thing_is_of_sort(schema, thing, NAMES_BARRIERS))
        *type = thing->settings[PROPERTY_OPEN].number != 0 ? DO_CLOSE : DO_OPEN;
    else if (thing_is_of_sort(schema, thing, NAMES_RUNNERS))
        *type = thing->settings[PROPERTY_STOPPED].number != 0 ? DO_START : DO_STOP;
    else
        *type = DO_SPAWN;
    return *type != DO_SPAWN || kind_takes(thing->kind, PROPERTY_WAVE);
}

static const char *ensure_name(Editor *editor, Thing *thing, Property property, const char *stem) {
    if (!thing_has(thing, property))
        thing_set_text(thing, property, editor_new_name(editor, stem));
    return thing->settings[property].text;
}

// Gives this property to the target and, if the target is selected, to the rest of the selection.
// Only things of the `sort` get it, unless that is NAMES_NONE.
static void assign_name(Batch *batch, int source, int target, Property property, NameSort sort,
                        const char *name) {
    const ParsedLevel *parsed = batch->editor->parsed;
    for (int i = 0; i < parsed->things.count; i++) {
        Thing thing = parsed->things.items[i];
        const bool fits =
            kind_takes(thing.kind, property) &&
            (sort == NAMES_NONE || thing_is_of_sort(batch->editor->schema, &thing, sort));
        const bool has_it =
            thing_has(&thing, property) && strcmp(thing.settings[property].text, name) == 0;
        if (i == source || !fits || has_it ||
            (i != target && !(parsed->selected[target] && parsed->selected[i])))
            continue;
        thing_set_text(&thing, property, name);
        batch_change(batch, i, &thing);
    }
}

// The line of a trigger that the new link replaces, or 0. It is the same link, or a trigger that
// schedule_wave added.
static int replaceable_line(const Blueprint *blueprint, const TriggerSpec *wanted,
                            ActionSpec action) {
    for (int i = 0; i < blueprint->triggers.count; i++) {
        const TriggerSpec *trigger = &blueprint->triggers.items[i];
        const ActionSpec *only = &blueprint->actions.items[trigger->first_action];
        const bool same_event =
            trigger->condition_count == 1 && !trigger->conditions[0].negated &&
            trigger->conditions[0].when == wanted->conditions[0].when &&
            trigger->conditions[0].name &&
            strcmp(trigger->conditions[0].name, wanted->conditions[0].name) == 0;
        if (trigger->action_count == 1 && only->type == action.type &&
            strcmp(only->text, action.text) == 0 &&
            (same_event || schedule_is_automatic(blueprint, trigger)))
            return trigger->line;
    }
    return 0;
}

static bool link_by_trigger(Editor *editor, int source, int target) {
    Thing from = editor->parsed->things.items[source], to = editor->parsed->things.items[target];
    TriggerSpec trigger = trigger_spec_make((ConditionSpec){0});
    ConditionSpec *condition = &trigger.conditions[0];
    ActionSpec action = {0};
    if (!find_event(editor->schema, &from, &condition->when) ||
        !find_action(editor->schema, &to, &action.type))
        return false;
    const bool spawns = ACTION_TRAITS[action.type].spawns;
    const Property property = spawns ? PROPERTY_WAVE : PROPERTY_NAME;
    action.text = ensure_name(editor, &to, property, spawns ? "wave" : to.kind->name);
    const bool direct = kind_takes(from.kind, PROPERTY_OPENS) && ACTION_TRAITS[action.type].opens;
    const PropertySet given = from.given;
    if (direct)
        thing_set_text(&from, PROPERTY_OPENS, action.text);
    else if (from.kind->class == OBJECT_ENEMY && thing_has(&from, PROPERTY_WAVE))
        condition->name = from.settings[PROPERTY_WAVE].text;
    else
        condition->name = ensure_name(editor, &from, PROPERTY_NAME, from.kind->name);
    if (condition->name && strcmp(condition->name, action.text) == 0)
        return false;
    editor_begin_group(editor);
    Batch batch = batch_begin(editor);
    assign_name(&batch, source, target, property,
                spawns ? NAMES_NONE : ACTION_TRAITS[action.type].subject, action.text);
    if (direct || from.given != given)
        batch_change(&batch, source, &from);
    batch_commit(&batch, false);
    if (!direct) {
        trigger.line = replaceable_line(&editor->parsed->blueprint, &trigger, action);
        editor_put_trigger(editor, &trigger, &action);
    }
    editor_end_group(editor);
    return true;
}

// Sets the property of the source to the target's name, if that is what it can name.
static bool link_by_property(Editor *editor, int source, int target, Property property) {
    const Thing *from = &editor->parsed->things.items[source];
    Thing to = editor->parsed->things.items[target];
    if (!kind_takes(from->kind, property) ||
        !thing_is_of_sort(editor->schema, &to, editor->schema->properties[property].refers))
        return false;
    const bool named = thing_has(&to, PROPERTY_NAME);
    const char *name = ensure_name(editor, &to, PROPERTY_NAME, to.kind->name);
    Batch batch = batch_begin(editor);
    assign_name(&batch, target, source, property, NAMES_NONE, name);
    if (!named)
        batch_change(&batch, target, &to);
    batch_commit(&batch, false);
    return true;
}

bool editor_link(Editor *editor, int source, int target) {
    const int follower = target, path = source; // either end of the drag may be the path
    return source != target && (link_by_property(editor, source, target, PROPERTY_PATH) ||
                                link_by_property(editor, follower, path, PROPERTY_PATH) ||
                                link_by_property(editor, source, target, PROPERTY_TO) ||
                                link_by_trigger(editor, source, target));
}

static bool is_wall_at(const Blueprint *map, int x, int y) {
    return x >= 0 && y >= 0 && x < map->width && y < map->height &&
           blueprint_is_wall(map, map->tiles[y * map->width + x]);
}

TileRect wall_block_at(const Blueprint *map, MapCell cell) {
    if (!is_wall_at(map, cell.x, cell.y))
        return (TileRect){0};
    TileRect rect = {cell.x, cell.y, 1, 1};
    while (is_wall_at(map, rect.x - 1, cell.y))
        rect.x--;
    while (is_wall_at(map, cell.x, rect.y - 1))
        rect.y--;
    while (is_wall_at(map, rect.x + rect.width, cell.y))
        rect.width++;
    while (is_wall_at(map, cell.x, rect.y + rect.height))
        rect.height++;
    for (int y = -1; y <= rect.height; y++) {
        for (int x = -1; x <= rect.width; x++) {
            const int outside = (x < 0 || x == rect.width) + (y < 0 || y == rect.height);
            if (outside < 2 && is_wall_at(map, rect.x + x, rect.y + y) != (outside == 0))
                return (TileRect){cell.x, cell.y, 1, 1};
        }
    }
    return rect;
}

bool editor_link_wall(Editor *editor, MapCell cell, int path) {
    const Blueprint *map = &editor->parsed->blueprint;
    const Thing *to = &editor->parsed->things.items[path];
    if (!is_wall_at(map, cell.x, cell.y) || to->kind->class != OBJECT_PATH ||
        !editor->schema->moving_wall)
        return false;
    const TileRect rect = wall_block_at(map, cell);
    Thing wall = {.kind = schema_kind_of(editor->schema, &(LevelObject){.class = OBJECT_WALL})};
    thing_set(&wall, PROPERTY_X, (float)rect.x);
    thing_set(&wall, PROPERTY_Y, (float)rect.y);
    thing_set(&wall, PROPERTY_W, (float)rect.width);
    thing_set(&wall, PROPERTY_H, (float)rect.height);
    thing_set_text(&wall, PROPERTY_PATH, to->settings[PROPERTY_NAME].text);
    Batch batch = batch_begin(editor);
    for (int i = 0; i < rect.width * rect.height; i++)
        batch_set_tile(&batch, rect.x + i % rect.width, rect.y + i / rect.width, batch.floor);
    batch_add(&batch, &wall);
    return batch_commit(&batch, true);
}
