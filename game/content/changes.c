#include "content/changes.h"

#include <string.h>

#include "content/mentions.h"
#include "content/stock.h"

static int node_of(const DefChanges *changes, KindRef kind) {
    for (int i = 0; i < changes->nodes.count; i++) {
        const DefNode *node = &changes->nodes.items[i];
        if (node->in_force && node->defines.sort == kind.sort && node->defines.kind == kind.kind)
            return i;
    }
    return -1;
}

static DefNode node_for(const DefSections *sections, const DefSection *section) {
    DefNode node = {.defines = {section->sort, section->kind},
                    .fingerprint = section_fingerprint(sections, section),
                    .stock = section_is_stock(sections, section),
                    .in_force = section_is_in_force(section)};
    snprintf(node.heading, sizeof node.heading, "%s %s", section->own->type, section->own->name);
    if (section->parent)
        LIST_PUSH(&node.builds_on, (int)(section->parent - sections->list.items));
    for (int i = 0; section->number == 0 && i < sections->list.count; i++) {
        const DefSection *phase = &sections->list.items[i];
        if (phase->number > 0 && phase->sort == section->sort && phase->kind == section->kind &&
            phase->layer >= section->layer && phase->layer < section->replaced_in)
            LIST_PUSH(&node.builds_on, i);
    }
    return node;
}

// A parent's own mentions do not count, since its heir may have replaced the keys that hold them.
DefChanges *changes_survey(const Defs *defs, const DefSections *sections) {
    DefChanges *changes = NEW(DefChanges);
    for (int i = 0; i < sections->list.count; i++)
        LIST_PUSH(&changes->nodes, node_for(sections, &sections->list.items[i]));
    for (int i = 0; i < sections->list.count; i++) {
        const DefSection *section = &sections->list.items[i];
        if (!section_is_in_force(section) && section->number == 0)
            continue;
        const KindList used = section_mentions(defs, section);
        for (int k = 0; k < used.count; k++)
            LIST_PUSH(&changes->nodes.items[i].uses, node_of(changes, used.items[k]));
        free(used.items);
    }
    return changes;
}

void changes_free(DefChanges *changes) {
    if (!changes)
        return;
    for (int i = 0; i < changes->nodes.count; i++) {
        free(changes->nodes.items[i].builds_on.items);
        free(changes->nodes.items[i].uses.items);
    }
    free(changes->nodes.items);
    free(changes);
}

typedef enum { UNREACHED, BUILT_ON, USED } Reach;

typedef struct {
    Reach *reach; // by node
    LIST(int) waiting;
} Search;

static void visit(Search *search, int node, Reach reach) {
    if (node < 0 || search->reach[node] >= reach)
        return;
    search->reach[node] = reach;
    LIST_PUSH(&search->waiting, node);
}

// A phase is never in force by itself: it is used by whatever builds on it.
static void follow(Search *search, const DefChanges *changes, int index) {
    const DefNode *node = &changes->nodes.items[index];
    for (int i = 0; i < node->builds_on.count; i++)
        visit(search, node->builds_on.items[i], BUILT_ON);
    for (int i = 0; (search->reach[index] == USED || !node->in_force) && i < node->uses.count; i++)
        visit(search, node->uses.items[i], USED);
}

Hash defs_hash_changes(const Defs *defs, const KindRef *kinds, int count) {
    const DefChanges *changes = defs->changes;
    Search search = {.reach = NEW_ARRAY(Reach, changes->nodes.count)};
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

bool defs_sort_is_changed(const Defs *defs, Sort sort) {
    const int count = defs_count(defs, sort);
    KindRef *kinds = NEW_ARRAY(KindRef, count);
    for (int kind = 0; kind < count; kind++)
        kinds[kind] = (KindRef){sort, kind};
    const bool changed = defs_hash_changes(defs, kinds, count) != 0;
    free(kinds);
    return changed;
}
