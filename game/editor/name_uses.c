#include "editor/name_uses.h"

#include <string.h>

#include "level/objects.h"

static const char *name_of(const Thing *thing, Property property) {
    return thing_has(thing, property) ? thing->settings[property].text : NULL;
}

bool thing_is_called(const Thing *thing, const char *name) {
    const char *own = name_of(thing, PROPERTY_NAME), *wave = name_of(thing, PROPERTY_WAVE);
    return (own && strcmp(own, name) == 0) || (wave && strcmp(wave, name) == 0);
}

bool thing_is_of_sort(const Schema *schema, const Thing *thing, NameSort sort) {
    const Kind *kind = thing_becomes(schema, thing);
    const LevelObject object = {.class = kind->class, .kind = kind->kind};
    return object_is_of_sort(schema->defs, &object, sort);
}

void name_set_add(NameSet *set, const Schema *schema, const Thing *thing, Property property,
                  int number) {
    const char *name = name_of(thing, property);
    for (NameSort sort = 0; name && sort < NAME_SORT_COUNT; sort++)
        if (sort == NAMES_NONE ||
            (property == PROPERTY_WAVE ? wave_is_of_sort(sort)
                                       : thing_is_of_sort(schema, thing, sort)))
            string_index_set(&set->of[sort], name, number);
}

void name_set_free(NameSet *set) {
    for (NameSort sort = 0; sort < NAME_SORT_COUNT; sort++)
        string_index_free(&set->of[sort]);
}

static void add_link(NameLinks *links, const char **name, NameSort sort) {
    if (*name)
        links->items[links->count++] = (NameLink){name, sort};
}

NameLinks thing_links(const Schema *schema, Thing *thing) {
    NameLinks links = {0};
    for (Property i = 0; i < PROPERTY_COUNT; i++)
        if (schema->properties[i].refers != NAMES_NONE)
            add_link(&links, &thing->settings[i].text, schema->properties[i].refers);
    return links;
}

NameLinks condition_links(TriggerSpec *trigger) {
    NameLinks links = {0};
    for (int i = 0; i < trigger->condition_count; i++) {
        ConditionSpec *condition = &trigger->conditions[i];
        add_link(&links, &condition->name, TRIGGER_EVENT_TRAITS[condition->when].subject);
    }
    return links;
}

NameLinks action_links(ActionSpec *action) {
    NameLinks links = {0};
    if (ACTION_TRAITS[action->type].subject != NAMES_NONE)
        add_link(&links, &action->text, ACTION_TRAITS[action->type].subject);
    return links;
}

static int number_of(const NameSet *set, NameLink link) {
    return string_index_find(&set->of[link.sort], *link.name);
}

int name_set_find(const NameSet *set, const NameLinks *links) {
    int number = -1;
    for (int i = 0; i < links->count && number < 0; i++)
        number = number_of(set, links->items[i]);
    return number;
}

bool links_rename(const NameLinks *links, const NameSet *set, const char *const *names) {
    bool changed = false;
    for (int i = 0; i < links->count; i++) {
        const int number = number_of(set, links->items[i]);
        if (number >= 0)
            *links->items[i].name = names[number];
        changed |= number >= 0;
    }
    return changed;
}

void whole_trigger_get(WholeTrigger *trigger, const Blueprint *blueprint, int index) {
    trigger->spec = blueprint->triggers.items[index];
    for (int i = 0; i < trigger->spec.action_count; i++)
        trigger->actions[i] = blueprint->actions.items[trigger->spec.first_action + i];
    trigger->spec.first_action = 0;
}

void whole_trigger_keep(WholeTrigger *trigger, const bool *wanted) {
    int kept = 0, needed = 0;
    for (int i = 0; i < trigger->spec.action_count; i++) {
        const bool waits = ACTION_TRAITS[trigger->actions[i].type].waits;
        if (waits || wanted[i])
            trigger->actions[kept++] = trigger->actions[i];
        if (!waits && wanted[i])
            needed = kept;
    }
    trigger->spec.action_count = needed;
}

bool whole_trigger_rename(WholeTrigger *trigger, const NameSet *set, const char *const *names) {
    NameLinks links = condition_links(&trigger->spec);
    bool changed = links_rename(&links, set, names);
    for (int i = 0; i < trigger->spec.action_count; i++) {
        links = action_links(&trigger->actions[i]);
        changed |= links_rename(&links, set, names);
    }
    return changed;
}
