#include "profile/language_files.h"

#include <string.h>

#include "base/math/units.h"
#include "base/os/file.h"
#include "base/text/unicode.h"

enum { MAX_HEADING = 200 }; // it is copied into each of its keys

typedef struct {
    TakeText *take;
    void *user;
    int count;
    Diagnostics *diagnostics;
} TextReader;

// Keys under a [heading] take it as their prefix.
static void read_entry(TextReader *reader, const char *heading, const ConfigEntry *entry) {
    Text key = {0}, text = {0};
    text_format(&key, "%s%s%s", heading, heading[0] ? "." : "", entry->key);
    text_add(&text, "");
    text_add_printable(&text, entry->text);
    string_unescape_lines(text.data);
    if (++reader->count > MAX_LANGUAGE_TEXTS)
        diagnose_error(reader->diagnostics, entry->key_place, "a language has at most %d texts",
                       MAX_LANGUAGE_TEXTS);
    else if (utf8_count(text_string(&text)) > MAX_TEXT_CHARACTERS)
        diagnose_error(reader->diagnostics, entry->value_place, "a text has at most %d characters",
                       MAX_TEXT_CHARACTERS);
    else
        reader->take(reader->user, text_string(&key), text_string(&text), entry->key_place);
    text_free(&key);
    text_free(&text);
}

static void read_file(TextReader *reader, const char *path) {
    Config config = {0};
    config_load(&config, path, reader->diagnostics);
    for (int s = 0; s < config.sections.count; s++) {
        const ConfigSection *section = &config.sections.items[s];
        if (strlen(section->type) > MAX_HEADING) {
            diagnose_error(reader->diagnostics, section->place,
                           "a heading has at most %d characters", MAX_HEADING);
            continue;
        }
        for (int i = 0; i < section->entries.count && reader->count <= MAX_LANGUAGE_TEXTS; i++)
            read_entry(reader, section->type, &section->entries.items[i]);
    }
    config_free(&config);
}

int language_files_read(const char *root, const char *code, TakeText *take, void *user,
                        Diagnostics *diagnostics) {
    Text folder = {0};
    text_format(&folder, "%s/lang/%s", root, code);
    PathList paths = folder_list(folder.data, ".lang");
    TextReader reader = {take, user, 0, diagnostics};
    for (int i = 0; i < paths.count && reader.count <= MAX_LANGUAGE_TEXTS; i++)
        read_file(&reader, paths.items[i]);
    const int files = paths.count;
    path_list_free(&paths);
    text_free(&folder);
    return files;
}

// A code goes into the settings file, so it is one plain word.
static bool is_code(const char *name) {
    const size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");
    return !name[length] && length < NAME_SIZE;
}

PathList language_codes(SearchPath search) {
    PathList roots = search_path_all(search, "lang"), codes = {0};
    for (int root = 0; root < roots.count; root++) {
        PathList folders = folder_list(roots.items[root], "");
        for (int i = 0, found = 0; i < folders.count && found < MAX_LANGUAGES; i++) {
            const char *code = path_name(folders.items[i]);
            PathList files = folder_list(folders.items[i], ".lang");
            const bool counts = files.count > 0 && is_code(code);
            found += counts;
            if (counts && string_find(code, (const char *const *)codes.items, codes.count) < 0)
                LIST_PUSH(&codes, string_copy(code));
            path_list_free(&files);
        }
        path_list_free(&folders);
    }
    path_list_free(&roots);
    return codes;
}
