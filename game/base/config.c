#include "base/config.h"

#include <string.h>

#include "base/os/file.h"
#include "base/string_index.h"
#include "base/text/scan.h"
#include "base/text/source.h"
#include "base/text/value.h"

enum { COLOR_DIGITS = 6 };

typedef struct {
    Config *config;
    Diagnostics *diagnostics;
    StringIndex key_lines; // of the current section
    bool allows_repeats;
    Text word;
} ConfigReader;

static char *keep(Config *config, const char *string) {
    char *copy = string_copy(string);
    LIST_PUSH(&config->strings, copy);
    return copy;
}

static const char *unquoted(char *text) {
    const char *inner = text;
    const uint32_t opening = char_fold(utf8_next(&inner));
    char *last = text + strlen(text);
    while (last > inner && (*--last & 0xC0) == 0x80) {
    }
    if ((opening != '"' && opening != '\'') || !*inner ||
        char_fold(utf8_next(&(const char *){last})) != opening)
        return text;
    *last = '\0';
    return inner;
}

static void read_heading(ConfigReader *reader, Scan scan) {
    ConfigSection section = {.place = scan.place};
    scan_accept(&scan, "[");
    scan_until(&scan, " ]", &reader->word);
    string_lower(reader->word.data);
    section.type = keep(reader->config, reader->word.data);
    scan_until(&scan, "]", &reader->word);
    section.name = unquoted(keep(reader->config, reader->word.data));
    if (!scan_accept(&scan, "]"))
        diagnose_error(reader->diagnostics, scan.place, "the heading lacks its closing ]");
    else if (!scan_is_comment(scan))
        diagnose_error(reader->diagnostics, scan.place, "put this on a line below the heading");
    LIST_PUSH(&reader->config->sections, section);
    string_index_free(&reader->key_lines);
}

static void read_entry(ConfigReader *reader, Scan scan) {
    Config *config = reader->config;
    ConfigEntry entry = {.key_place = scan.place};
    if (!scan_key(&scan, &reader->word) || reader->word.length == 0) {
        diagnose_error(reader->diagnostics, entry.key_place,
                       "expected key = value, a [heading] or a // comment");
        return;
    }
    entry.key = keep(config, reader->word.data);
    entry.value_place = scan.place;
    const int earlier = string_index_find(&reader->key_lines, entry.key);
    if (earlier >= 0 && !(reader->allows_repeats && config->sections.count > 1)) {
        diagnose_error(reader->diagnostics, entry.key_place,
                       "%s is repeated: it is already set on line %d, so remove one", entry.key,
                       earlier);
        return;
    }
    string_index_set(&reader->key_lines, entry.key, scan.place.line);
    Scan free_text = scan;
    scan_rest(&free_text, &reader->word);
    entry.text = unquoted(keep(config, reader->word.data));
    scan_until(&scan, "", &reader->word);
    entry.value = unquoted(keep(config, reader->word.data));
    LIST_PUSH(&config->sections.items[config->sections.count - 1].entries, entry);
}

static const char *start_config(Config *config, const char *path) {
    *config = (Config){0};
    const char *kept_path = keep(config, path);
    LIST_PUSH(&config->sections,
              (ConfigSection){.type = "", .name = "", .place = {.path = kept_path}});
    return kept_path;
}

static bool parse(Config *config, const char *path, const char *bytes, size_t size,
                  bool allows_repeats, Diagnostics *diagnostics) {
    const int errors_before = diagnostics->errors;
    const char *kept_path = start_config(config, path);
    ConfigReader reader = {
        .config = config, .diagnostics = diagnostics, .allows_repeats = allows_repeats};
    SourceFile source;
    source_decode(&source, path, bytes, size, diagnostics);
    for (int i = 0; i < source.lines.count; i++) {
        Scan scan = scan_line(kept_path, i + 1, source_line(&source, i));
        scan_spaces(&scan);
        if (scan_is_comment(scan))
            continue;
        if (scan_peek(scan) == '[')
            read_heading(&reader, scan);
        else
            read_entry(&reader, scan);
    }
    LIST_PUSH(&config->strings, source.decoded.data); // places point into it
    source.decoded = (Text){0};
    source_free(&source);
    string_index_free(&reader.key_lines);
    text_free(&reader.word);
    return diagnostics->errors == errors_before;
}

static bool load(Config *config, const char *path, bool allows_repeats, Diagnostics *diagnostics) {
    Text bytes = {0};
    const bool found = file_read(path, CONFIG_MAX_BYTES, &bytes, diagnostics);
    const bool parsed =
        parse(config, path, text_string(&bytes), bytes.length, allows_repeats, diagnostics);
    text_free(&bytes);
    return found && parsed;
}

bool config_parse(Config *config, const char *path, const char *bytes, size_t size,
                  Diagnostics *diagnostics) {
    return parse(config, path, bytes, size, false, diagnostics);
}

bool config_load(Config *config, const char *path, Diagnostics *diagnostics) {
    return load(config, path, false, diagnostics);
}

bool config_parse_with_repeats(Config *config, const char *path, const char *bytes, size_t size,
                               Diagnostics *diagnostics) {
    return parse(config, path, bytes, size, true, diagnostics);
}

bool config_load_with_repeats(Config *config, const char *path, Diagnostics *diagnostics) {
    return load(config, path, true, diagnostics);
}

void config_free(Config *config) {
    for (int i = 0; i < config->sections.count; i++)
        free(config->sections.items[i].entries.items);
    for (int i = 0; i < config->strings.count; i++)
        free(config->strings.items[i]);
    free(config->sections.items);
    free((void *)config->strings.items);
    *config = (Config){0};
}

const ConfigEntry *config_find(const ConfigSection *section, const char *key) {
    for (int i = 0; i < section->entries.count; i++)
        if (string_equal_fold(section->entries.items[i].key, key))
            return &section->entries.items[i];
    return NULL;
}

static Value value_of(const ConfigEntry *entry) {
    return (Value){entry->key, entry->value, entry->value_place};
}

bool config_number(const ConfigEntry *entry, float min, float max, float *value,
                   Diagnostics *diagnostics) {
    return value_number(value_of(entry), min, max, value, diagnostics);
}

bool config_int(const ConfigEntry *entry, int min, int max, int *value, Diagnostics *diagnostics) {
    return value_int(value_of(entry), min, max, value, diagnostics);
}

bool config_bool(const ConfigEntry *entry, bool *value, Diagnostics *diagnostics) {
    return value_bool(value_of(entry), value, diagnostics);
}

bool config_choice(const ConfigEntry *entry, const char *const *names, int count, int *value,
                   Diagnostics *diagnostics) {
    return value_choice(value_of(entry), names, count, value, diagnostics);
}

bool config_color(const ConfigEntry *entry, uint32_t *value, Diagnostics *diagnostics) {
    const char *digits = entry->value + (entry->value[0] == '#');
    if (strlen(digits) != COLOR_DIGITS ||
        strspn(digits, "0123456789abcdefABCDEF") != COLOR_DIGITS) {
        diagnose_error(diagnostics, entry->value_place,
                       "%s takes a colour as six hexadecimal digits, such as ff9a3c, not \"%s\"",
                       entry->key, entry->value);
        return false;
    }
    *value = (uint32_t)strtoul(digits, NULL, 16);
    return true;
}

void config_unknown_key(const ConfigEntry *entry, const char *const *known, int count,
                        Diagnostics *diagnostics) {
    diagnose_unknown(diagnostics, entry->key_place, "key", entry->key, known, count);
}
