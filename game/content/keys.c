#include "content/keys.h"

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
    case KEY_KIND:
        *(int *)field =
            defs_require(reader->defs, key->sort, entry->value, entry->value_place, diagnostics);
        break;
    case KEY_OTHER:
        break;
    }
}

void keys_read_entry(const DefReader *reader, KeyTable table, const ConfigEntry *entry, char *def) {
    const char **names = NEW_ARRAY(const char *, table.count + 1);
    for (int i = 0; i < table.count; i++)
        names[i] = table.keys[i].name;
    names[table.count] = "like";
    const int found = string_find(entry->key, names, table.count);
    if (found < 0)
        config_unknown_key(entry, names, table.count + 1, reader->diagnostics);
    else
        read_value(reader, &table.keys[found], entry, def);
    free((void *)names);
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
