#include "editor/logic.h"

#include <string.h>

#include "editor/batch.h"
#include "editor/schedule.h"
#include "level/objects.h"

// The first event that the object can set off. False when there is none.
static bool find_event(const Defs *defs, const LevelObject *object, TriggerEvent *when) {
    NameSort sort = NAMES_NONE;
    while (sort < NAME_SORT_COUNT && !object_is_of_sort(defs, object, sort))
        sort++;
    for (*when = 0; *when < WHEN_COUNT; (*when)++)
        if (TRIGGER_EVENT_TRAITS[*when].subject == sort)
            return true;
    return false;
}

NameList logic_names(const Editor *editor, NameSort sort) {
    const Level *level = editor->now->level;
    bool *fits = NEW_ARRAY(bool, level->names.count);
    for (int i = 0; i < level->objects.count && sort != NAMES_NONE; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->name != NO_NAME && object_is_of_sort(editor->schema->defs, object, sort))
            fits[object->name] = true;
        if (object->wave != NO_NAME && wave_is_of_sort(sort))
            fits[object->wave] = true;
    }
    NameList names = {0};
    for (int i = 0; i < level->names.count; i++)
        if (fits[i])
            LIST_PUSH(&names, level->names.items[i]);
    free(fits);
    return names;
}

const char *logic_new_name(Editor *editor, const char *stem) {
    const Level *level = editor->now->level;
    const size_t length = strlen(stem);
    long highest = 0;
    for (int i = 0; i < level->names.count; i++) {
        const char *name = level->names.items[i];
        const long number = strncmp(name, stem, length) == 0 ? strtol(name + length, NULL, 10) : 0;
        highest = number > highest && number < INT32_MAX ? number : highest;
    }
    char name[2 * NAME_SIZE];
    snprintf(name, sizeof name, "%s%ld", stem, highest + 1);
    for (int i = editor->strings.count - 1; i >= 0; i--) // a panel asks in every frame
        if (strcmp(editor->strings.items[i], name) == 0)
            return editor->strings.items[i];
    return pool_add(&editor->strings, name);
}

bool logic_put_trigger(Editor *editor, const TriggerSpec *rule, const ActionSpec *steps) {
    Reading *now = editor->now;
    Text text = {0};
    write_trigger(rule, steps, &text);
    if (rule->line)
        edit_replace(&now->document, rule->line, text.data);
    else
        edit_add(&now->document, &now->blueprint, SECTION_TRIGGERS, text.data);
    text_free(&text);
    return editor_commit(editor);
}

bool logic_remove_line(Editor *editor, int line) {
    edit_remove(&editor->now->document, line);
    return editor_commit(editor);
}

static LevelObject object_of(const Thing *thing) {
    return (LevelObject){.class = thing->kind->class, .kind = thing->kind->kind};
}

static const char *ensure_name(Editor *editor, Thing *thing, Property property, const char *stem) {
    if (!thing_has(thing, property))
        thing_set_text(thing, property, logic_new_name(editor, stem));
    return thing->settings[property].text;
}

// Gives the target, and with it the rest of a selection that it is in, this name or wave.
static void enlist(Batch *batch, int source, int target, Property property, const char *name) {
    const Reading *now = batch->editor->now;
    for (int i = 0; i < now->things.count; i++) {
        Thing thing = now->things.items[i];
        const LevelObject object = object_of(&thing);
        const bool fits = property == PROPERTY_WAVE
                              ? kind_takes(thing.kind, property)
                              : object_is_barrier(batch->editor->schema->defs, &object);
        const bool has_it =
            thing_has(&thing, property) && strcmp(thing.settings[property].text, name) == 0;
        if (i == source || !fits || has_it ||
            (i != target && !(now->selected[target] && now->selected[i])))
            continue;
        thing_set_text(&thing, property, name);
        batch_change(batch, i, &thing);
    }
}

// A link replaces the same link, or a trigger such as schedule_wave adds.
static int replaceable_line(const Blueprint *blueprint, const TriggerSpec *wanted,
                            ActionSpec step) {
    for (int i = 0; i < blueprint->rules.count; i++) {
        const TriggerSpec *rule = &blueprint->rules.items[i];
        const ActionSpec *only = &blueprint->steps.items[rule->first_action];
        const bool same_event = rule->when == wanted->when && strcmp(rule->name, wanted->name) == 0;
        if (rule->action_count == 1 && only->verb == step.verb &&
            strcmp(only->text, step.text) == 0 && (same_event || schedule_made(blueprint, rule)))
            return rule->line;
    }
    return 0;
}

bool logic_link(Editor *editor, int source, int target) {
    const Defs *defs = editor->schema->defs;
    Thing from = editor->now->things.items[source], to = editor->now->things.items[target];
    const LevelObject from_object = object_of(&from), to_object = object_of(&to);
    const bool barrier = object_is_barrier(defs, &to_object);
    TriggerSpec rule = {.action_count = 1};
    if (source == target || !find_event(defs, &from_object, &rule.when) ||
        !(barrier || kind_takes(to.kind, PROPERTY_WAVE)))
        return false;
    const Property property = barrier ? PROPERTY_NAME : PROPERTY_WAVE;
    const bool open = thing_get(editor->schema, &to, PROPERTY_OPEN).number != 0;
    const ActionSpec step = {!barrier ? DO_SPAWN
                             : open   ? DO_CLOSE
                                      : DO_OPEN,
                             ensure_name(editor, &to, property, barrier ? to.kind->name : "wave"),
                             0};
    const bool direct = kind_takes(from.kind, PROPERTY_OPENS) && ACTION_TRAITS[step.verb].opens;
    const uint32_t given = from.given;
    if (direct)
        thing_set_text(&from, PROPERTY_OPENS, step.text);
    else if (from.kind->class == OBJECT_ENEMY && thing_has(&from, PROPERTY_WAVE))
        rule.name = from.settings[PROPERTY_WAVE].text;
    else
        rule.name = ensure_name(editor, &from, PROPERTY_NAME, from.kind->name);
    if (rule.name && strcmp(rule.name, step.text) == 0)
        return false;
    editor_begin_group(editor);
    Batch batch = batch_begin(editor);
    enlist(&batch, source, target, property, step.text);
    if (direct || from.given != given)
        batch_change(&batch, source, &from);
    batch_commit(&batch, false);
    if (!direct) {
        rule.line = replaceable_line(&editor->now->blueprint, &rule, step);
        logic_put_trigger(editor, &rule, &step);
    }
    editor_end_group(editor);
    return true;
}
