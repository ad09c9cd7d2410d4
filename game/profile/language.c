#include "profile/language.h"

#include <string.h>

#include "base/config.h"
#include "base/math/scalar.h"
#include "base/math/units.h"
#include "base/os/file.h"

typedef struct {
    char *key, *text;
    int order; // for equal keys the later entry wins, so a translation overrides English
} LanguageEntry;

struct Language {
    char code[NAME_SIZE];
    LIST(LanguageEntry) entries; // sorted by key
};

static int compare_keys(const void *a, const void *b) {
    return strcmp(((const LanguageEntry *)a)->key, ((const LanguageEntry *)b)->key);
}

static int compare_entries(const void *a, const void *b) {
    const int by_key = compare_keys(a, b);
    return by_key != 0 ? by_key
                       : ((const LanguageEntry *)b)->order - ((const LanguageEntry *)a)->order;
}

// Keys under a [heading] take it as their prefix.
static void add_section(Language *language, const ConfigSection *section) {
    for (int i = 0; i < section->entries.count; i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        Text key = {0};
        text_format(&key, "%s%s%s", section->type, section->type[0] ? "." : "", entry->key);
        const LanguageEntry added = {key.data, string_copy(entry->text), language->entries.count};
        string_unescape_lines(added.text);
        LIST_PUSH(&language->entries, added);
    }
}

static bool add_folder(Language *language, SearchPath search, const char *code,
                       Diagnostics *diagnostics) {
    Text folder = {0};
    text_format(&folder, "%s/lang/%s", search.assets, code);
    PathList paths = folder_list(folder.data, ".lang");
    bool read = paths.count > 0;
    if (!read)
        diagnose_error(diagnostics, (Place){.path = folder.data}, "there are no .lang files here");
    for (int i = 0; i < paths.count; i++) {
        Config config = {0};
        read = config_load(&config, paths.items[i], diagnostics) && read;
        for (int s = 0; s < config.sections.count; s++)
            add_section(language, &config.sections.items[s]);
        config_free(&config);
    }
    path_list_free(&paths);
    text_free(&folder);
    return read;
}

static void sort_and_merge(Language *language) {
    LanguageEntry *entries = language->entries.items;
    if (!entries)
        return;
    qsort(entries, (size_t)language->entries.count, sizeof *entries, compare_entries);
    int kept = 0;
    for (int i = 0; i < language->entries.count; i++) {
        if (kept > 0 && compare_keys(&entries[kept - 1], &entries[i]) == 0) {
            free(entries[i].key);
            free(entries[i].text);
        } else {
            entries[kept++] = entries[i];
        }
    }
    language->entries.count = kept;
}

Language *language_load(SearchPath search, const char *code, Diagnostics *diagnostics) {
    Language *language = NEW(Language);
    string_set(language->code, sizeof language->code, code);
    if (!add_folder(language, search, "en", diagnostics) ||
        (strcmp(code, "en") != 0 && !add_folder(language, search, code, diagnostics))) {
        language_free(language);
        return NULL;
    }
    sort_and_merge(language);
    return language;
}

void language_free(Language *language) {
    if (!language)
        return;
    for (int i = 0; i < language->entries.count; i++) {
        free(language->entries.items[i].key);
        free(language->entries.items[i].text);
    }
    free(language->entries.items);
    free(language);
}

bool language_switch(Language *language, SearchPath search, const char *code,
                     Diagnostics *diagnostics) {
    Language *other = language_load(search, code, diagnostics);
    if (!other)
        return false;
    const Language old = *language;
    *language = *other;
    *other = old;
    language_free(other);
    return true;
}

const char *language_code(const Language *language) {
    return language->code;
}

static int compare_key_to_entry(const void *key, const void *entry) {
    return strcmp(key, ((const LanguageEntry *)entry)->key);
}

static const char *find_text(const Language *language, const char *key, const char *fallback) {
    if (language->entries.count == 0)
        return fallback;
    const LanguageEntry *entry =
        bsearch(key, language->entries.items, (size_t)language->entries.count, sizeof *entry,
                compare_key_to_entry);
    return entry ? entry->text : fallback;
}

const char *tr(const Language *language, const char *key) {
    return find_text(language, key, key);
}

const char *tr_name(const Language *language, const char *prefix, const char *name) {
    char key[4 * NAME_SIZE];
    snprintf(key, sizeof key, "%s.%s", prefix, name);
    return find_text(language, key, name);
}

Phrase tr_with(const Language *language, const char *key, const char *const *values, int count) {
    Text text = {0};
    for (const char *at = tr(language, key); *at; at++) {
        if (at[0] == '{' && at[1] >= '1' && at[1] - '1' < min_int(count, 9) && at[2] == '}') {
            text_add(&text, values[at[1] - '1']);
            at += 2;
        } else {
            text_add_bytes(&text, at, 1);
        }
    }
    Phrase phrase;
    string_set(phrase.text, sizeof phrase.text, text_string(&text));
    text_free(&text);
    return phrase;
}

Phrase phrase_number(int value) {
    char digits[16];
    const int length = snprintf(digits, sizeof digits, "%d", value);
    Phrase phrase = {{0}};
    char *out = phrase.text;
    for (int i = 0; i < length; i++) {
        if (i > (value < 0) && (length - i) % 3 == 0)
            *out++ = ',';
        *out++ = digits[i];
    }
    return phrase;
}

Phrase phrase_time(int ticks) {
    const int seconds = max_int(ticks, 0) / TICKS_PER_SECOND;
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%d:%02d", seconds / 60, seconds % 60);
    return phrase;
}
