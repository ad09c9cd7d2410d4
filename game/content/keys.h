// Reads a section's entries into a struct, by a table that has a row for each key.
#pragma once

#include <stddef.h>

#include "content/sections.h"

// Files give times in seconds. KEY_PER_SECOND and KEY_SECONDS convert them to ticks.
typedef enum {
    KEY_NUMBER,
    KEY_PER_SECOND,
    KEY_WHOLE,
    KEY_SECONDS,
    KEY_FLAG,
    KEY_CHOICE,
    KEY_SHAPE,
    KEY_FORMULA,
    KEY_STEADY_FORMULA, // one that times an attack
    KEY_PARTS,
    KEY_KIND,  // the name of a kind
    KEY_OTHER, // its caller reads it; it is listed so that a typo gets a suggestion
} KeyType;

typedef struct {
    const char *name;
    size_t offset;
    KeyType type;
    float min, max;
    const char *const *choices; // `max` of them
    Sort sort;                  // of a KEY_KIND
} Key;

#define KEY(Def, field, key_type, low, high)                                                       \
    { #field, offsetof(Def, field), key_type, low, high, NULL, 0 }
#define CHOICE_KEY(Def, field, names)                                                              \
    { #field, offsetof(Def, field), KEY_CHOICE, 0, COUNT_OF(names), names, 0 }
#define KIND_KEY(Def, field, kind_sort)                                                            \
    { #field, offsetof(Def, field), KEY_KIND, 0, 0, NULL, kind_sort }
#define OTHER_KEY(key_name)                                                                        \
    { key_name, 0, KEY_OTHER, 0, 0, NULL, 0 }

typedef struct {
    const Key *keys;
    int count;
} KeyTable;

#define KEY_TABLE(keys) ((KeyTable){keys, COUNT_OF(keys)})

const Key *keys_find(KeyTable table, const char *name); // or NULL

// `def` is the struct that the table describes. A key that is not in the table is an error.
void keys_read_entry(const DefReader *reader, KeyTable table, const ConfigEntry *entry, char *def);
void keys_read_section(const DefReader *reader, KeyTable table, const DefSection *section,
                       char *def);

// For a section whose keys are in several tables: the error for a key that none of them has.
void keys_report_unknown(const DefReader *reader, const KeyTable *tables, int count,
                         const ConfigEntry *entry);

// Warns that the key has no effect, and why, if the section itself sets it. An inherited key gets
// no warning.
void keys_warn_unused(const DefReader *reader, const DefSection *section, const char *key,
                      const char *reason);
