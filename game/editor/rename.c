#include "editor/rename.h"

#include <string.h>

// The names that the change takes from the level, each under the sorts that then have none.
static NameSet find_lost(const ParsedLevel *parsed, Property property, const char *name) {
    const Schema *schema = parsed->blueprint.schema;
    const Property other = property == PROPERTY_NAME ? PROPERTY_WAVE : PROPERTY_NAME;
    NameSet changed = {0}, kept = {0}, lost = {0};
    for (int i = 0; i < parsed->things.count; i++) {
        const Thing *thing = &parsed->things.items[i];
        name_set_add(parsed->selected[i] ? &changed : &kept, schema, thing, property, 0);
        name_set_add(&kept, schema, thing, other, 0);
    }
    const bool joins_wave =
        property == PROPERTY_WAVE && (string_index_find(&kept.of[NAMES_WAVES], name) >= 0 ||
                                      string_index_find(&changed.of[NAMES_WAVES], name) >= 0);
    for (int i = 0; i < parsed->things.count && !joins_wave; i++) {
        const char *old = parsed->things.items[i].settings[property].text;
        for (NameSort sort = 0; old && strcmp(old, name) != 0 && sort < NAME_SORT_COUNT; sort++)
            if (string_index_find(&changed.of[sort], old) >= 0 &&
                string_index_find(&kept.of[sort], old) < 0)
                string_index_set(&lost.of[sort], old, 0);
    }
    name_set_free(&changed);
    name_set_free(&kept);
    return lost;
}

// A sort that the thing's name is filed under. When the name is lost to that sort, no unselected
// thing like this one has it.
static NameSort own_sort(const Schema *schema, const Thing *thing, Property property) {
    if (property == PROPERTY_WAVE)
        return NAMES_WAVES;
    for (NameSort sort = 0; thing->kind && sort < NAME_SORT_COUNT; sort++)
        if (thing_is_of_sort(schema, thing, sort))
            return sort;
    return NAMES_NONE;
}

static void rename_in_legend(ParsedLevel *parsed, const NameSet *lost, Property property,
                             const char *name) {
    const Blueprint *blueprint = &parsed->blueprint;
    Text line = {0};
    for (int i = 0; i < blueprint->legend.count; i++) {
        Symbol symbol = blueprint->legend.items[i];
        const NameLinks links = thing_links(blueprint->schema, &symbol.thing);
        const NameLinks own = {{{&symbol.thing.settings[property].text,
                                 own_sort(blueprint->schema, &symbol.thing, property)}},
                               thing_has(&symbol.thing, property)};
        const bool relinked = links_rename(&links, lost, &name);
        if (!links_rename(&own, lost, &name) && !relinked)
            continue;
        text_clear(&line);
        write_symbol(blueprint->schema, symbol.character, &symbol.thing, &line);
        edit_replace(&parsed->document, symbol.thing.line, line.data);
    }
    text_free(&line);
}

static void rename_in_objects(ParsedLevel *parsed, const NameSet *lost, const char *name) {
    const Blueprint *blueprint = &parsed->blueprint;
    for (int i = 0; i < blueprint->things.count; i++) {
        Thing thing = blueprint->things.items[i];
        const NameLinks links = thing_links(blueprint->schema, &thing);
        if (links_rename(&links, lost, &name))
            edit_thing(&parsed->document, blueprint->schema, &thing);
    }
}

static void rename_in_triggers(ParsedLevel *parsed, const NameSet *lost, const char *name) {
    Text line = {0};
    for (int i = 0; i < parsed->blueprint.triggers.count; i++) {
        WholeTrigger trigger;
        whole_trigger_get(&trigger, &parsed->blueprint, i);
        if (!whole_trigger_rename(&trigger, lost, &name))
            continue;
        text_clear(&line);
        write_trigger(&trigger.spec, trigger.actions, &line);
        edit_replace(&parsed->document, trigger.spec.line, line.data);
    }
    text_free(&line);
}

void rename_links(Editor *editor, Property property, const char *name) {
    ParsedLevel *parsed = editor->parsed;
    NameSet lost = find_lost(parsed, property, name);
    rename_in_legend(parsed, &lost, property, name);
    rename_in_objects(parsed, &lost, name);
    rename_in_triggers(parsed, &lost, name);
    name_set_free(&lost);
    editor_commit(editor);
}
