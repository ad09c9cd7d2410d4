#include "content/keys.h"

#include "content/attack/syntax.h"
#include "content/key_guesses.h"
#include "content/parts.h"

static void read_value(const DefReader *reader, const Key *key, const ConfigEntry *entry,
                       char *def) {
    Diagnostics *diagnostics = reader->diagnostics;
    char *field = def + key->offset;
    float number = key->min;
    switch (key->type) {
    case KEY_NUMBER:
        config_number(entry, key->min, key->max, (float *)field, diagnostics);
        break;
    case KEY_PER_SECOND:
        config_number(entry, key->min, key->max, &number, diagnostics);
        *(float *)field = number / TICKS_PER_SECOND;
        break;
    case KEY_SECONDS:
        config_number(entry, key->min, key->max, &number, diagnostics);
        *(int *)field = round_int(number * TICKS_PER_SECOND);
        break;
    case KEY_WHOLE:
        config_int(entry, (int)key->min, (int)key->max, (int *)field, diagnostics);
        break;
    case KEY_FLAG:
        config_bool(entry, (bool *)field, diagnostics);
        break;
    case KEY_CHOICE:
        config_choice(entry, key->choices, (int)key->max, (int *)field, diagnostics);
        break;
    case KEY_SHAPE:
        parts_read_shape(entry, (Shape *)field, diagnostics);
        break;
    case KEY_FORMULA:
    case KEY_STEADY_FORMULA:
        *(Formula *)field = formula_read_entry(
            reader, entry,
            (FormulaRules){
                .min = key->min, .max = key->max, .steady = key->type == KEY_STEADY_FORMULA});
        break;
    case KEY_PARTS:
        *(PartList *)field = part_list_read(reader, entry);
        break;
    case KEY_KIND:
        *(int *)field = sections_require(reader, entry, key->sort,
                                         (Value){entry->key, entry->value, entry->value_place});
        break;
    case KEY_OTHER:
        break;
    }
}

const Key *keys_find(KeyTable table, const char *name) {
    for (int i = 0; i < table.count; i++)
        if (string_equal_fold(table.keys[i].name, name))
            return &table.keys[i];
    return NULL;
}

void keys_report_unknown(const DefReader *reader, const KeyTable *tables, int count,
                         const ConfigEntry *entry) {
    LIST(const char *) names = {0};
    for (const KeyTable *table = tables; table < tables + count; table++)
        for (int i = 0; i < table->count; i++)
            LIST_PUSH(&names, table->keys[i].name);
    if (!string_equal_fold(entry->key, "like")) // a numbered section does not take it
        LIST_PUSH(&names, "like");
    if (!key_guess_report(entry, names.items, names.count, reader->diagnostics))
        config_unknown_key(entry, names.items, names.count, reader->diagnostics);
    free((void *)names.items);
}

void keys_read_entry(const DefReader *reader, KeyTable table, const ConfigEntry *entry, char *def) {
    const Key *key = keys_find(table, entry->key);
    if (key)
        read_value(reader, key, entry, def);
    else
        keys_report_unknown(reader, &table, 1, entry);
}

void keys_read_section(const DefReader *reader, KeyTable table, const DefSection *section,
                       char *def) {
    for (int i = 0; i < section->merged.entries.count; i++)
        keys_read_entry(reader, table, &section->merged.entries.items[i], def);
}

void keys_warn_unused(const DefReader *reader, const DefSection *section, const char *key,
                      const char *reason) {
    const ConfigEntry *entry = config_find(section->own, key);
    if (entry && config_find(&section->merged, key))
        diagnose_warning(reader->diagnostics, entry->key_place, "%s has no effect on %s: %s", key,
                         section->name, reason);
}
