// Reads a [combination] section.
#include <string.h>

#include "content/looks/art_keys.h"
#include "content/ship/combination.h"
#include "content/ship/stat_keys.h"

enum { FEWEST_NEEDS = 2 };

static const Key COMBINATION_KEYS[] = {
    OTHER_KEY("needs"), KEY(CombinationDef, enabled, KEY_FLAG, 0, 0),     OTHER_KEY("sprite"),
    OTHER_KEY("tint"),  KEY(CombinationDef, replaceable, KEY_FLAG, 0, 0),
};

static bool add_need(const DefReader *reader, Value name, CombinationDef *def) {
    const int kind =
        defs_require(reader->defs, SORT_UPGRADE, name.text, name.place, reader->diagnostics);
    if (kind == NO_KIND)
        return false;
    if (combination_needs(def, kind)) {
        diagnose_error(reader->diagnostics, name.place, "%s is given twice; remove one", name.text);
        return false;
    }
    if (def->need_count == MAX_NEEDS) {
        diagnose_error(reader->diagnostics, name.place, "a combination needs at most %d upgrades",
                       MAX_NEEDS);
        return false;
    }
    def->needs[def->need_count++] = kind;
    return true;
}

static void read_needs(const DefReader *reader, const ConfigEntry *entry, CombinationDef *def) {
    Scan scan = {entry->value, entry->value_place};
    Text word = {0};
    while (add_need(reader, stat_keys_next_value(entry->key, &scan, ",", &word), def))
        if (!scan_accept(&scan, ","))
            break;
    text_free(&word);
}

void combination_def_read(const DefReader *reader, const DefSection *section) {
    CombinationDef *def = &reader->defs->combinations[section->kind];
    const int errors_before = reader->diagnostics->errors;
    def->look = section_lineage(section);
    kind_art_read(reader, section, &def->art);
    def->enabled = true;
    for (int i = 0; i < section->merged.entries.count; i++) {
        const ConfigEntry *entry = &section->merged.entries.items[i];
        const Stat stat = stat_keys_read(reader, section, KEY_TABLE(COMBINATION_KEYS), entry,
                                         (char *)def, &def->effects);
        if (stat != STAT_COUNT)
            def->changes[stat] = stat_keys_read_change(entry, stat, reader->diagnostics);
        else if (strcmp(entry->key, "needs") == 0)
            read_needs(reader, entry, def);
    }
    // A shipped combination was not written for a user's upgrade that only shares a name.
    for (int i = 0; section->newer && i < def->need_count; i++)
        def->enabled &= !sections_have_stranger(reader->sections, SORT_UPGRADE, def->needs[i]);
    if (reader->diagnostics->errors > errors_before)
        return;
    const ConfigEntry *needs = config_find(&section->merged, "needs");
    if (def->need_count < FEWEST_NEEDS)
        diagnose_error(reader->diagnostics, needs ? needs->value_place : section->own->place,
                       "a combination needs %d to %d upgrades, as in \"needs = magnet, salvage\"",
                       FEWEST_NEEDS, MAX_NEEDS);
    else if (upgrade_def_is_bare(&section->merged))
        diagnose_error(reader->diagnostics, section->own->place,
                       "%s does nothing: give it a line such as \"speed = +10%%\" or \"on slam: "
                       "blast 52\"",
                       section->name);
}
