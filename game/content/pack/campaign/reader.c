#include "content/pack/campaign/reader.h"

#include <string.h>

#include "base/os/path_syntax.h"
#include "base/text/scan.h"
#include "content/pack/manifest.h"

enum { MAX_ERRORS = 50, MAX_SECTION_KEYS = 8, MAX_ASSET_NAME = 120 };

bool pack_def_goes_on(const CampaignReader *reader) {
    return reader->diagnostics->errors - reader->errors_before < MAX_ERRORS;
}

__attribute__((format(printf, 3, 0))) static char *
keep_formatted(CampaignReader *reader, const char *prefix, const char *format, va_list arguments) {
    Text text = {0};
    text_add(&text, prefix);
    text_format_list(&text, format, arguments);
    LIST_PUSH(&reader->campaign->strings, text.data);
    return text.data;
}

char *pack_def_keep(CampaignReader *reader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *kept = keep_formatted(reader, "", format, arguments);
    va_end(arguments);
    return kept;
}

const char *pack_def_story_key(CampaignReader *reader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *key = keep_formatted(reader, "story.", format, arguments);
    va_end(arguments);
    string_lower(key);
    return key;
}

bool pack_def_claim(CampaignReader *reader, const ConfigSection *section, const char *name) {
    char *key = pack_def_keep(reader, "%s%s%s", section->type, name[0] ? " " : "", name);
    string_lower(key);
    const int line = string_index_find(&reader->claimed, key);
    if (line < 0)
        string_index_set(&reader->claimed, key, section->place.line);
    else if (line != section->place.line)
        diagnose_error(reader->diagnostics, section->place,
                       "[%s] is also on line %d: join the two, or rename one", key, line);
    return line < 0 || line == section->place.line;
}

bool pack_def_has_room(CampaignReader *reader, Place place, int count, int limit,
                       const char *what) {
    if (count >= limit)
        diagnose_error(reader->diagnostics, place, "there are too many %s: the limit is %d", what,
                       limit);
    return count < limit;
}

// The American spelling is the one that messages and the manual use.
static const char *usual_spelling(const char *key) {
    return strcmp(key, "colour") == 0 ? "color" : key;
}

int pack_def_key(CampaignReader *reader, const ConfigSection *section, const ConfigEntry *entry,
                 const SectionKey *keys, int count) {
    const char *names[MAX_SECTION_KEYS];
    for (int i = 0; i < count; i++)
        names[i] = keys[i].name;
    const int index = string_find(usual_spelling(entry->key), names, count);
    if (index < 0) {
        config_unknown_key(entry, names, count, reader->diagnostics);
        return -1;
    }
    for (const ConfigEntry *earlier = section->entries.items;
         !keys[index].repeats && earlier != entry; earlier++) {
        if (strcmp(usual_spelling(earlier->key), names[index]) == 0) {
            diagnose_error(reader->diagnostics, entry->key_place,
                           "%s is repeated: it is already set on line %d, so remove one",
                           entry->key, earlier->key_place.line);
            return -1;
        }
    }
    return index;
}

const char *pack_def_text(CampaignReader *reader, const ConfigEntry *entry, int limit) {
    const char *start = NULL;
    const int size = (int)manifest_typed_text(entry, &start);
    char *text = pack_def_keep(reader, "%.*s", size, start);
    const int length = utf8_count(text);
    if (length == 0)
        diagnose_error(reader->diagnostics, entry->value_place, "%s has no text", entry->key);
    if (length > limit)
        diagnose_error(reader->diagnostics, entry->value_place,
                       "this text has %d characters, and the limit is %d", length, limit);
    if (length == 0 || length > limit)
        return NULL;
    string_unescape_lines(text);
    return text;
}

AssetName pack_def_asset(CampaignReader *reader, const ConfigEntry *entry) {
    const char *name = entry->value;
    if (name[0] == '\0' || strlen(name) > MAX_ASSET_NAME || strchr("/\\", name[0]) ||
        strstr(name, "..")) {
        diagnose_error(reader->diagnostics, entry->value_place,
                       "%s takes a name of up to %d letters, without .. or a slash in front",
                       entry->key, MAX_ASSET_NAME);
        return (AssetName){0};
    }
    // Sprites and sounds go by their names alone, but it is natural to write the file's.
    static const char *const EXTENSIONS[] = {".svg", ".png", ".ogg", ".wav"};
    char *kept = pack_def_keep(reader, "%s", name);
    path_turn_backslashes(kept);
    for (size_t i = 0; i < sizeof EXTENSIONS / sizeof *EXTENSIONS; i++)
        if (path_has_suffix(name, EXTENSIONS[i]))
            *strrchr(kept, '.') = '\0';
    return (AssetName){kept, entry->value_place};
}

static Scan scan_value(const ConfigEntry *entry) {
    const Place place = entry->value_place;
    Scan scan = scan_line(place.path, place.line, place.line_text);
    while (scan.place.column < place.column && scan_next(&scan)) {
    }
    return scan;
}

void pack_def_names(CampaignReader *reader, const ConfigEntry *entry, int limit, const char *what,
                    NameList *names) {
    Scan scan = scan_value(entry);
    Text word = {0};
    const int before = names->count;
    bool has_room = true;
    while (has_room && !scan_done(scan)) {
        if (scan_accept(&scan, ",\""))
            continue;
        scan_spaces(&scan);
        const Place place = scan.place;
        scan_until(&scan, ",\"", &word);
        has_room = pack_def_has_room(reader, place, names->count, limit, what);
        if (has_room)
            LIST_PUSH(names, (ListedName){pack_def_keep(reader, "%s", word.data), place});
    }
    if (has_room && names->count == before)
        diagnose_error(reader->diagnostics, entry->value_place,
                       "%s takes a list of names, with commas between them", entry->key);
    text_free(&word);
}
