// `like = NAME`: a section takes every key that it leaves out from another of its sort.
#include <string.h>

#include "base/text/value.h"
#include "content/sections.h"

static bool can_derive_from(const DefSection *section, const DefSection *other) {
    return other != section && other->sort == section->sort && other->kind != NO_KIND &&
           other->number == 0 && other->layer <= section->layer &&
           (section->newer || !other->set_aside);
}

// A section sees its own layer and those below, so what lies over it cannot change its parent.
static DefSection *find_parent(DefSections *sections, const DefSection *section,
                               const ConfigEntry *like, Diagnostics *diagnostics) {
    LIST(const char *) names = {0};
    DefSection *parent = NULL;
    for (int i = 0; i < sections->list.count; i++) {
        DefSection *other = &sections->list.items[i];
        if (!can_derive_from(section, other))
            continue;
        if (string_equal_fold(other->name, like->value) && !(parent && parent->set_aside))
            parent = other;
        if (!other->below)
            LIST_PUSH(&names, other->name);
    }
    if (!parent && string_equal_fold(like->value, section->name))
        diagnose_error(diagnostics, like->value_place,
                       "%s cannot be like itself, since there is no earlier %s to change",
                       section->name, section->name);
    else if (!parent)
        diagnose_unknown(diagnostics, like->value_place, SORTS[section->sort].heading, like->value,
                         names.items, names.count);
    free((void *)names.items);
    return parent;
}

static void cut_long_chain(DefSection *section, Diagnostics *diagnostics) {
    const DefSection *ancestor = section;
    bool circle = false;
    for (int depth = 0; ancestor && depth < MAX_LINEAGE; depth++) {
        ancestor = ancestor->parent;
        circle |= ancestor == section;
    }
    if (!ancestor)
        return;
    const ConfigEntry *like = config_find(section->own, "like");
    const Place place = like ? like->value_place : section->own->place;
    if (circle)
        diagnose_error(diagnostics, place, "%s would derive from itself; break the circle of likes",
                       section->name);
    else
        diagnose_error(diagnostics, place, "a chain of likes has at most %d kinds", MAX_LINEAGE);
    section->parent = NULL;
}

// A key that is set again keeps its place, since the order of an enemy's parts matters. The value
// `default` takes an inherited key away.
static void set_entry(ConfigSection *merged, const ConfigEntry *entry, bool derived) {
    ConfigEntry *items = merged->entries.items;
    int at = 0;
    while (at < merged->entries.count && strcmp(items[at].key, entry->key) != 0)
        at++;
    if (at == merged->entries.count)
        LIST_PUSH(&merged->entries, *entry);
    else if (derived && string_equal_fold(entry->value, "default"))
        memmove(items + at, items + at + 1, (size_t)(--merged->entries.count - at) * sizeof *items);
    else
        items[at] = *entry;
}

// Each section is merged once, however many heirs it has.
static void merge(DefSection *section) {
    const ConfigSection *own = section->own;
    if (section->merged.type)
        return;
    section->merged = (ConfigSection){own->type, own->name, own->place, {0}};
    if (section->parent) {
        merge(section->parent);
        const ConfigSection *inherited = &section->parent->merged;
        for (int i = 0; i < inherited->entries.count; i++)
            if (strcmp(inherited->entries.items[i].key, "replaceable") != 0)
                LIST_PUSH(&section->merged.entries, inherited->entries.items[i]);
    }
    for (int i = 0; i < own->entries.count; i++)
        if (section->number > 0 || strcmp(own->entries.items[i].key, "like") != 0)
            set_entry(&section->merged, &own->entries.items[i], section->parent != NULL);
}

void sections_inherit(DefSections *sections, Diagnostics *diagnostics) {
    DefSection *items = sections->list.items;
    for (int i = 0; i < sections->list.count; i++) {
        const ConfigEntry *like = config_find(items[i].own, "like");
        if (like && items[i].kind != NO_KIND && items[i].number == 0)
            items[i].parent = find_parent(sections, &items[i], like, diagnostics);
        else if (SORTS[items[i].sort].amends && SORTS[items[i].sort].amends(items[i].own))
            items[i].parent = items[i].below;
    }
    for (int i = 0; i < sections->list.count; i++)
        cut_long_chain(&items[i], diagnostics);
    for (int i = 0; i < sections->list.count; i++)
        merge(&items[i]);
}

bool section_shuns_shipped_art(const DefSection *section) {
    while (section->parent && strcmp(section->parent->name, section->name) == 0)
        section = section->parent;
    return section->namesake && section->parent;
}

Lineage section_lineage(const DefSection *section) {
    Lineage lineage = {0};
    for (; section && lineage.count < MAX_LINEAGE; section = section->parent) {
        lineage.namesakes[lineage.count] = section_shuns_shipped_art(section);
        string_set(lineage.names[lineage.count++], NAME_SIZE, section->name);
    }
    return lineage;
}
