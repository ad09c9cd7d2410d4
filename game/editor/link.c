#include "editor/link.h"

#include <string.h>

#include "editor/batch.h"
#include "editor/names.h"
#include "editor/schedule.h"
#include "editor/trigger_edit.h"
#include "level/objects.h"

// Finds the first trigger event that the object can cause. False when there is none.
static bool find_event(const Defs *defs, const LevelObject *object, TriggerEvent *when) {
    NameSort sort = NAMES_NONE;
    while (sort < NAME_SORT_COUNT && !object_is_of_sort(defs, object, sort))
        sort++;
    for (*when = 0; *when < WHEN_COUNT; (*when)++)
        if (TRIGGER_EVENT_TRAITS[*when].subject == sort)
            return true;
    return false;
}

static LevelObject object_of(const Thing *thing) {
    return (LevelObject){.class = thing->kind->class, .kind = thing->kind->kind};
}

static const char *ensure_name(Editor *editor, Thing *thing, Property property, const char *stem) {
    if (!thing_has(thing, property))
        thing_set_text(thing, property, editor_new_name(editor, stem));
    return thing->settings[property].text;
}

// Gives this name or wave to the target and, if the target is selected, to the rest of the
// selection.
static void assign_name(Batch *batch, int source, int target, Property property, const char *name) {
    const ParsedLevel *parsed = batch->editor->parsed;
    for (int i = 0; i < parsed->things.count; i++) {
        Thing thing = parsed->things.items[i];
        const LevelObject object = object_of(&thing);
        const bool fits = property == PROPERTY_WAVE
                              ? kind_takes(thing.kind, property)
                              : object_is_barrier(batch->editor->schema->defs, &object);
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

bool editor_link(Editor *editor, int source, int target) {
    const Defs *defs = editor->schema->defs;
    Thing from = editor->parsed->things.items[source], to = editor->parsed->things.items[target];
    const LevelObject from_object = object_of(&from), to_object = object_of(&to);
    const bool barrier = object_is_barrier(defs, &to_object);
    TriggerSpec trigger = trigger_spec_make((ConditionSpec){0});
    ConditionSpec *condition = &trigger.conditions[0];
    if (source == target || !find_event(defs, &from_object, &condition->when) ||
        !(barrier || kind_takes(to.kind, PROPERTY_WAVE)))
        return false;
    const Property property = barrier ? PROPERTY_NAME : PROPERTY_WAVE;
    const bool open = thing_get(editor->schema, &to, PROPERTY_OPEN).number != 0;
    const ActionSpec action = {!barrier ? DO_SPAWN
                               : open   ? DO_CLOSE
                                        : DO_OPEN,
                               ensure_name(editor, &to, property, barrier ? to.kind->name : "wave"),
                               0, NULL, 0};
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
    assign_name(&batch, source, target, property, action.text);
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
