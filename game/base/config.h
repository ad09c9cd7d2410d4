// Reads `key = value` lines under `[section]` headings: the syntax of definitions, themes,
// languages, settings and saves. Like a level file, it accepts any line ends, a BOM, UTF-16, `key:
// value`, optional quotes, odd spaces and full-width characters. Lines that start with //, # or ;
// are comments. A key repeated within a section is an error.
#pragma once

#include <stdint.h>

#include "base/diagnostics.h"

enum { CONFIG_MAX_BYTES = 4 << 20 };

typedef struct {
    const char *key;   // lower case
    const char *value; // full-width characters and odd spaces made plain
    const char *text;  // the value as written, for free text
    Place key_place, value_place;
} ConfigEntry;

typedef struct {
    const char *type; // "enemy" in [enemy chaser], lower case; "" before the first heading
    const char *name; // "chaser"; "" when the heading has one word
    Place place;
    LIST(ConfigEntry) entries;
} ConfigSection;

// Owns all of its strings. The first section always exists and holds what precedes any heading.
typedef struct {
    LIST(ConfigSection) sections;
    LIST(char *) strings;
} Config;

// Both return false after an error, and keep the valid lines. Free the config either way.
bool config_parse(Config *config, const char *path, const char *bytes, size_t size,
                  Diagnostics *diagnostics);
bool config_load(Config *config, const char *path, Diagnostics *diagnostics);

// As those, but a key may be repeated under a heading, as the speakers of a dialogue are.
bool config_parse_with_repeats(Config *config, const char *path, const char *bytes, size_t size,
                               Diagnostics *diagnostics);
bool config_load_with_repeats(Config *config, const char *path, Diagnostics *diagnostics);
void config_free(Config *config);

const ConfigEntry *config_find(const ConfigSection *section, const char *key); // or NULL

// When the entry is invalid, these leave `value` alone and add an error that says what is allowed.
bool config_number(const ConfigEntry *entry, float min, float max, float *value,
                   Diagnostics *diagnostics);
bool config_int(const ConfigEntry *entry, int min, int max, int *value, Diagnostics *diagnostics);
bool config_bool(const ConfigEntry *entry, bool *value, Diagnostics *diagnostics);
bool config_choice(const ConfigEntry *entry, const char *const *names, int count, int *value,
                   Diagnostics *diagnostics);

// Six hexadecimal digits after an optional #, as 0xRRGGBB.
bool config_color(const ConfigEntry *entry, uint32_t *value, Diagnostics *diagnostics);

// Adds the error for a key that is none of `known`, with a suggestion.
void config_unknown_key(const ConfigEntry *entry, const char *const *known, int count,
                        Diagnostics *diagnostics);
