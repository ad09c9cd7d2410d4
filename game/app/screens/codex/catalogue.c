#include "app/screens/codex/catalogue.h"

#include <stdio.h>

#include "profile/career/locks.h"
#include "profile/ship_text.h"

// No mode brings these. The bosses are kept for levels that were made with their first forms, and
// the fountain is for the stress test.
static const char *const UNUSED_ENEMIES[] = {"foreman", "smelter", "glacier", "overseer",
                                             "fountain"};

static bool is_listed(const Defs *defs, KindRef kind) {
    if (defs_hash_changes(defs, &kind, 1) != 0)
        return false;
    if (kind.sort == SORT_ENEMY)
        return string_find(defs->enemies[kind.kind].name, UNUSED_ENEMIES,
                           COUNT_OF(UNUSED_ENEMIES)) < 0;
    if (kind.sort == SORT_UPGRADE)
        return defs->upgrades[kind.kind].stacks > 0; // a rule has none
    return kind.sort != SORT_COMBINATION || defs->combinations[kind.kind].enabled;
}

static void add(Catalogue *catalogue, ShelfId shelf, const Profile *profile, KindRef kind) {
    if (!is_listed(catalogue->defs, kind))
        return;
    CodexEntry entry = {.kind = kind, .name = defs_name(catalogue->defs, kind.sort, kind.kind)};
    for (Tally tally = 0; tally < TALLY_COUNT; tally++)
        entry.tallies[tally] = career_tally(&profile->save.career, kind.sort, entry.name, tally);
    entry.met = entry.tallies[TALLY_MET] > 0;
    entry.is_new = entry.met && entry.tallies[TALLY_READ] == 0;
    entry.locked = kind.sort == SORT_UPGRADE && !lock_is_open(profile, LOCK_UPGRADE, entry.name);
    LIST_PUSH(&catalogue->shelves[shelf], entry);
}

// The champions of elite fights, which have one phase, follow the great bosses.
static void add_enemies(Catalogue *catalogue, const Profile *profile) {
    const Defs *defs = catalogue->defs;
    for (int kind = 0; kind < defs->enemy_count; kind++) {
        const EnemyDef *def = &defs->enemies[kind];
        if (!def->boss || def->phase_count > 1)
            add(catalogue, def->boss ? SHELF_BOSSES : SHELF_ENEMIES, profile,
                (KindRef){SORT_ENEMY, kind});
    }
    for (int kind = 0; kind < defs->enemy_count; kind++)
        if (defs->enemies[kind].boss && defs->enemies[kind].phase_count <= 1)
            add(catalogue, SHELF_BOSSES, profile, (KindRef){SORT_ENEMY, kind});
}

Catalogue catalogue_make(const Defs *defs, const Profile *profile) {
    Catalogue catalogue = {.defs = defs};
    add_enemies(&catalogue, profile);
    for (int kind = 0; kind < defs->weapon_count; kind++)
        add(&catalogue, SHELF_WEAPONS, profile, (KindRef){SORT_WEAPON, kind});
    for (Rarity rarity = 0; rarity < RARITY_COUNT; rarity++)
        for (int kind = 0; kind < defs->upgrade_count; kind++)
            if (defs->upgrades[kind].rarity == rarity)
                add(&catalogue, SHELF_UPGRADES, profile, (KindRef){SORT_UPGRADE, kind});
    for (int kind = 0; kind < defs->combination_count; kind++)
        add(&catalogue, SHELF_COMBINATIONS, profile, (KindRef){SORT_COMBINATION, kind});
    return catalogue;
}

void catalogue_free(Catalogue *catalogue) {
    for (ShelfId shelf = 0; shelf < SHELF_COUNT; shelf++)
        free(catalogue->shelves[shelf].items);
    *catalogue = (Catalogue){0};
}

const CodexEntry *catalogue_find(const Catalogue *catalogue, KindRef kind) {
    for (ShelfId shelf = 0; shelf < SHELF_COUNT; shelf++)
        for (int i = 0; i < catalogue->shelves[shelf].count; i++) {
            const CodexEntry *entry = &catalogue->shelves[shelf].items[i];
            if (entry->kind.sort == kind.sort && entry->kind.kind == kind.kind)
                return entry;
        }
    return NULL;
}

int shelf_count_met(const Shelf *shelf) {
    int met = 0;
    for (int i = 0; i < shelf->count; i++)
        met += shelf->items[i].met;
    return met;
}

const CodexEntry *catalogue_most(const Catalogue *catalogue, Sort sort, Tally tally) {
    const CodexEntry *best = NULL;
    for (ShelfId shelf = 0; shelf < SHELF_COUNT; shelf++)
        for (int i = 0; i < catalogue->shelves[shelf].count; i++) {
            const CodexEntry *entry = &catalogue->shelves[shelf].items[i];
            if (entry->kind.sort == sort &&
                entry->tallies[tally] > (best ? best->tallies[tally] : 0))
                best = entry;
        }
    return best;
}

Phrase entry_title(const Language *language, const CodexEntry *entry) {
    return ship_text_name(language, SORTS[entry->kind.sort].heading, entry->name);
}

static const char *text_of(const Language *language, const char *first, const char *second,
                           const CodexEntry *entry) {
    char key[3 * NAME_SIZE];
    snprintf(key, sizeof key, "%s.%s.%s", first, second, entry->name);
    const char *text = tr(language, key);
    return text == key ? "" : text;
}

const char *entry_lore(const Language *language, const CodexEntry *entry) {
    return text_of(language, "lore", SORTS[entry->kind.sort].heading, entry);
}

// An enemy without advice of its own has the tip that follows a defeat by it.
const char *entry_tip(const Language *language, const CodexEntry *entry) {
    static const char *const CAUSES[] = {"bullet", "ram", "beam", "explosion", "pin"};
    const char *tip = text_of(language, "advice", SORTS[entry->kind.sort].heading, entry);
    for (int i = 0; i < COUNT_OF(CAUSES) && !tip[0] && entry->kind.sort == SORT_ENEMY; i++)
        tip = text_of(language, "tip", CAUSES[i], entry);
    return tip;
}
