#include "content/ship/stat_keys.h"

#include "content/ship/effect_line.h"

Stat stat_keys_read(const DefReader *reader, const DefSection *section, KeyTable table,
                    const ConfigEntry *entry, char *def, ShipEffects *effects) {
    const int stat = string_find(entry->key, STAT_NAMES, STAT_COUNT);
    if (stat >= 0)
        return (Stat)stat;
    if (effect_line_is_one(entry)) {
        effect_line_read(reader, entry, section->sort == SORT_UPGRADE, effects);
        return STAT_COUNT;
    }
    // The stats are listed too, so that a misspelt one gets a suggestion.
    Key *keys = NEW_ARRAY(Key, table.count + STAT_COUNT);
    for (int i = 0; i < table.count + STAT_COUNT; i++)
        keys[i] = i < table.count ? table.keys[i] : (Key)OTHER_KEY(STAT_NAMES[i - table.count]);
    keys_read_entry(reader, (KeyTable){keys, table.count + STAT_COUNT}, entry, def);
    free(keys);
    return STAT_COUNT;
}
