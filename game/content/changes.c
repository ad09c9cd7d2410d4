#include "content/changes.h"

#include "content/attack/phases.h"
#include "content/mentions.h"
#include "content/stock.h"

static int node_of(const DefChanges *changes, KindRef kind) {
    return changes->in_force[kind.sort][kind.kind];
}

static DefNode node_for(const DefSections *sections, const DefSection *section) {
    DefNode node = {.fingerprint = section_fingerprint(sections, section),
                    .sort = section->sort,
                    .stock = section_is_stock(sections, section)};
    snprintf(node.heading, sizeof node.heading, "%s %s", section->own->type, section->own->name);
    if (section->parent)
        LIST_PUSH(&node.builds_on, (int)(section->parent - sections->list.items));
    for (int i = 0; section->number == 0 && i < sections->list.count; i++)
        if (phase_belongs_to(&sections->list.items[i], section))
            LIST_PUSH(&node.builds_on, i);
    return node;
}

static void link_kind(DefChanges *changes, const Defs *defs, KindRef kind) {
    DefNode *node = &changes->nodes.items[node_of(changes, kind)];
    const KindList used = kind_mentions(defs, kind);
    for (int i = 0; i < used.count; i++)
        LIST_PUSH(&node->uses, node_of(changes, used.items[i]));
    free(used.items);
    const int behaviour = kind.sort == SORT_ENEMY ? defs->enemies[kind.kind].behaviour : NO_KIND;
    if (behaviour != NO_KIND)
        LIST_PUSH(&node->builds_on, node_of(changes, (KindRef){SORT_BEHAVIOUR, behaviour}));
}

DefChanges *changes_survey(const Defs *defs, const DefSections *sections) {
    DefChanges *changes = NEW(DefChanges);
    for (Sort sort = 0; sort < SORT_COUNT; sort++)
        changes->in_force[sort] = NEW_ARRAY(int, defs_count(defs, sort));
    for (int i = 0; i < sections->list.count; i++) {
        const DefSection *section = &sections->list.items[i];
        LIST_PUSH(&changes->nodes, node_for(sections, section));
        if (section_is_in_force(section))
            changes->in_force[section->sort][section->kind] = i;
    }
    for (Sort sort = 0; sort < SORT_COUNT; sort++)
        for (int kind = 0; kind < defs_count(defs, sort); kind++)
            link_kind(changes, defs, (KindRef){sort, kind});
    return changes;
}

void changes_free(DefChanges *changes) {
    if (!changes)
        return;
    for (int i = 0; i < changes->nodes.count; i++) {
        free(changes->nodes.items[i].builds_on.items);
        free(changes->nodes.items[i].uses.items);
    }
    for (Sort sort = 0; sort < SORT_COUNT; sort++)
        free(changes->in_force[sort]);
    free(changes->nodes.items);
    free(changes);
}

typedef enum { UNREACHED, BUILT_ON, USED } Reach;

typedef struct {
    Reach *reach; // by node
    LIST(int) waiting;
    bool for_level;
} Search;

static void visit(Search *search, int node, Reach reach) {
    if (search->reach[node] >= reach)
        return;
    search->reach[node] = reach;
    LIST_PUSH(&search->waiting, node);
}

// What a parent uses does not count, since its heir may have replaced the keys that name it.
static void follow(Search *search, const DefChanges *changes, int index) {
    const DefNode *node = &changes->nodes.items[index];
    for (int i = 0; i < node->builds_on.count; i++)
        visit(search, node->builds_on.items[i], BUILT_ON);
    const bool skips_weapons = search->for_level && node->stock &&
                               (node->sort == SORT_UPGRADE || node->sort == SORT_COMBINATION);
    for (int i = 0; search->reach[index] == USED && i < node->uses.count; i++)
        if (!skips_weapons || changes->nodes.items[node->uses.items[i]].sort != SORT_WEAPON)
            visit(search, node->uses.items[i], USED);
}

static Hash hash_reached(const Defs *defs, const KindRef *kinds, int count, bool for_level) {
    const DefChanges *changes = defs->changes;
    Search search = {.reach = NEW_ARRAY(Reach, changes->nodes.count), .for_level = for_level};
    for (int i = 0; i < count; i++)
        visit(&search, node_of(changes, kinds[i]), USED);
    while (search.waiting.count > 0)
        follow(&search, changes, search.waiting.items[--search.waiting.count]);
    Hash sum = 0;
    for (int i = 0; i < changes->nodes.count; i++)
        if (search.reach[i] != UNREACHED && !changes->nodes.items[i].stock)
            sum += hash_word(HASH_START, changes->nodes.items[i].fingerprint);
    free(search.reach);
    free(search.waiting.items);
    return sum;
}

Hash defs_hash_changes(const Defs *defs, const KindRef *kinds, int count) {
    return hash_reached(defs, kinds, count, false);
}

Hash defs_hash_level_changes(const Defs *defs, const KindRef *kinds, int count) {
    return hash_reached(defs, kinds, count, true);
}

bool defs_is_stock(const Defs *defs, KindRef kind) {
    return defs->changes->nodes.items[node_of(defs->changes, kind)].stock;
}

bool defs_sort_is_changed(const Defs *defs, Sort sort) {
    const int count = defs_count(defs, sort);
    KindRef *kinds = NEW_ARRAY(KindRef, count);
    for (int kind = 0; kind < count; kind++)
        kinds[kind] = (KindRef){sort, kind};
    const bool changed = defs_hash_changes(defs, kinds, count) != 0;
    free(kinds);
    return changed;
}
