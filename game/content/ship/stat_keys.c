#include "content/ship/stat_keys.h"

#include <string.h>

#include "content/ship/amount.h"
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

// A percentage is added as it is to a stat that is itself a share.
StatChange stat_keys_read_change(const ConfigEntry *entry, Stat stat, Diagnostics *diagnostics) {
    static const Quantity FACTOR = {UNIT_NUMBER, 1, 0, 100}, SHARE = {UNIT_SHARE, 0, -1, 100};
    const Quantity *quantity = &STAT_QUANTITIES[stat];
    const bool is_share = quantity->unit == UNIT_SHARE || quantity->unit == UNIT_SHARE_PER_SECOND;
    Value value = {entry->key, entry->value, entry->value_place};
    StatChange change = {0};
    if (*value.text && strchr("xX*", *value.text)) {
        value.text += 1 + strspn(value.text + 1, " ");
        if (amount_read(value, &FACTOR, &change.amount, diagnostics))
            change.type = CHANGE_MULTIPLY;
    } else if (*value.text != '+' && *value.text != '-') {
        diagnose_error(diagnostics, value.place,
                       "an upgrade changes %s: write +2 or -2 to add, +15%% to add a share, or "
                       "x1.5 to multiply",
                       entry->key);
    } else if (amount_is_percentage(value.text) && !is_share) {
        if (amount_read(value, &SHARE, &change.amount, diagnostics))
            change.type = CHANGE_SHARE;
    } else if (amount_read_step(value, quantity, &change.amount, diagnostics)) {
        change.type = CHANGE_ADD;
    }
    return change;
}

Value stat_keys_next_value(const char *key, Scan *scan, const char *stops, Text *word) {
    scan_spaces(scan);
    const Place place = scan->place;
    scan_until(scan, stops, word);
    return (Value){key, word->data, place};
}
