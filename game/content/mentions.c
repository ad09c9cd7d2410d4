#include "content/mentions.h"

#include <string.h>

#include "content/stock.h"

#define WORD_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789_"
#define ONLY(sort) (1u << SORT_##sort)

// The sorts whose names a key's value can hold. Any word of another key is taken for the name of
// any sort, so a key needs a row only where that would reach kinds that it does not mean.
static const struct {
    const char *key;
    unsigned sorts;
} NAMING_KEYS[] = {
    {"behaviour", 0},
    {"type", 0},
    {"role", 0},
    {"shape", 0},
    {"trick", 0},
    {"spawns", ONLY(ENEMY)},
    {"lays", ONLY(OBSTACLE)},
    {"splits", ONLY(BULLET)},
    {"becomes", ONLY(BULLET)},
    {"weapons", ONLY(WEAPON)},
    {"upgrades", ONLY(UPGRADE)},
};

static unsigned sorts_named_by(const DefSection *section, const char *key) {
    if (key_is_cosmetic(section, key) || key_is_hitbox(key))
        return 0;
    for (int i = 0; i < COUNT_OF(NAMING_KEYS); i++)
        if (strcmp(NAMING_KEYS[i].key, key) == 0)
            return NAMING_KEYS[i].sorts;
    return section->sort == SORT_UPGRADE || section->sort == SORT_SHIP ? ONLY(WEAPON) : ~0u;
}

static void add_kind(KindList *kinds, Sort sort, int kind) {
    for (int i = 0; i < kinds->count; i++)
        if (kinds->items[i].sort == sort && kinds->items[i].kind == kind)
            return;
    if (kind != NO_KIND)
        LIST_PUSH(kinds, (KindRef){sort, kind});
}

static void add_named(KindList *kinds, const Defs *defs, const char *value, unsigned sorts) {
    char *words = string_copy(value);
    string_lower(words);
    for (char *word = words; *(word += strcspn(word, WORD_CHARACTERS));) {
        char *end = word + strspn(word, WORD_CHARACTERS);
        const bool last = *end == '\0';
        *end = '\0';
        for (Sort sort = 0; sort < SORT_COUNT; sort++)
            if (sorts & (1u << sort))
                add_kind(kinds, sort, defs_find(defs, sort, word));
        word = last ? end : end + 1;
    }
    free(words);
}

// What an enemy brings into play without naming it.
static void add_implied(KindList *kinds, const Defs *defs, const EnemyDef *enemy) {
    for (int kind = 0; enemy_def_drops_weapons(enemy) && kind < defs->weapon_count; kind++)
        add_kind(kinds, SORT_WEAPON, kind);
}

KindList section_mentions(const Defs *defs, const DefSection *section) {
    KindList kinds = {0};
    for (int i = 0; i < section->merged.entries.count; i++) {
        const ConfigEntry *entry = &section->merged.entries.items[i];
        add_named(&kinds, defs, entry->value, sorts_named_by(section, entry->key));
    }
    if (section->sort == SORT_ENEMY && section->number == 0)
        add_implied(&kinds, defs, &defs->enemies[section->kind]);
    return kinds;
}
