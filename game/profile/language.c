#include "profile/language.h"

#include <inttypes.h>
#include <string.h>

#include "base/math/scalar.h"
#include "base/math/units.h"
#include "content/sorts.h"
#include "profile/language_files.h"

typedef struct {
    char *key, *text;
    int order; // for equal keys the later entry wins, so a translation overrides English
} LanguageEntry;

struct Language {
    char code[NAME_SIZE];
    LIST(LanguageEntry) entries; // sorted by key
    int shipped_count;           // the pack's entries have this order or a higher one
    PathList *made_names; // a cache of readable_name, which grows even through a const language
};

static int compare_keys(const void *a, const void *b) {
    return strcmp(((const LanguageEntry *)a)->key, ((const LanguageEntry *)b)->key);
}

static int compare_entries(const void *a, const void *b) {
    const int by_key = compare_keys(a, b);
    return by_key != 0 ? by_key
                       : ((const LanguageEntry *)b)->order - ((const LanguageEntry *)a)->order;
}

static void add_text(void *user, const char *key, const char *text, Place place) {
    Language *language = user;
    (void)place;
    const LanguageEntry added = {string_copy(key), string_copy(text), language->entries.count};
    LIST_PUSH(&language->entries, added);
}

static void add_language_name(void *user, const char *key, const char *text, Place place) {
    if (string_starts_with(key, "language."))
        add_text(user, key, text, place);
}

// A language that only the pack has says its own name, which the options show in every language.
static void add_language_names(Language *language, const char *pack, Diagnostics *diagnostics) {
    PathList codes = language_codes(search_path(pack, NULL));
    for (int i = 0; i < codes.count; i++)
        if (strcmp(codes.items[i], "en") != 0 && strcmp(codes.items[i], language->code) != 0)
            language_files_read(pack, codes.items[i], add_language_name, language, diagnostics);
    path_list_free(&codes);
}

static void report_missing(const char *root, const char *code, Diagnostics *diagnostics) {
    Text folder = {0};
    text_format(&folder, "%s/lang/%s", root, code);
    diagnose_error(diagnostics, (Place){.path = folder.data}, "there are no .lang files here");
    text_free(&folder);
}

// Adds English and then the language itself. Returns whether the root has that.
static bool add_root(Language *language, const char *root, bool shipped, Diagnostics *diagnostics) {
    if (language_files_read(root, "en", add_text, language, diagnostics) == 0 && shipped)
        report_missing(root, "en", diagnostics);
    return strcmp(language->code, "en") == 0 ||
           language_files_read(root, language->code, add_text, language, diagnostics) > 0;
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
    language->made_names = NEW(PathList);
    const int errors = diagnostics->errors;
    if (search.pack)
        add_language_names(language, search.pack, diagnostics);
    bool found = add_root(language, search.assets, true, diagnostics);
    language->shipped_count = language->entries.count;
    found |= search.pack && add_root(language, search.pack, false, diagnostics);
    if (!found)
        report_missing(search.assets, code, diagnostics);
    if (diagnostics->errors > errors) {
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
    path_list_free(language->made_names);
    free(language->made_names);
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

static const LanguageEntry *find_entry(const Language *language, const char *key) {
    if (language->entries.count == 0)
        return NULL;
    return bsearch(key, language->entries.items, (size_t)language->entries.count,
                   sizeof(LanguageEntry), compare_key_to_entry);
}

static const char *find_text(const Language *language, const char *key, const char *fallback) {
    const LanguageEntry *entry = find_entry(language, key);
    return entry ? entry->text : fallback;
}

bool language_pack_gives(const Language *language, const char *key) {
    const LanguageEntry *entry = find_entry(language, key);
    return entry && entry->order >= language->shipped_count;
}

const char *tr(const Language *language, const char *key) {
    return find_text(language, key, key);
}

// "acid_wasp" gives "Acid Wasp".
static const char *readable_name(const Language *language, const char *name) {
    char *made = string_copy(name);
    for (char *at = made; *at; at++) {
        if (*at == '_')
            *at = ' ';
        else if (*at >= 'a' && *at <= 'z' && (at == made || at[-1] == ' '))
            *at = (char)(*at - 'a' + 'A');
    }
    PathList *cache = language->made_names;
    for (int i = 0; i < cache->count; i++) {
        if (strcmp(cache->items[i], made) == 0) {
            free(made);
            return cache->items[i];
        }
    }
    LIST_PUSH(cache, made);
    return made;
}

const char *tr_name(const Language *language, const char *prefix, const char *name) {
    char key[4 * NAME_SIZE];
    snprintf(key, sizeof key, "%s.%s", prefix, name);
    const char *text = find_text(language, key, NULL);
    if (text)
        return text;
    for (Sort sort = 0; sort < SORT_COUNT; sort++)
        if (strcmp(prefix, SORTS[sort].heading) == 0 && !strchr(name, '.'))
            return readable_name(language, name);
    return name;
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

Phrase phrase_number(int64_t value) {
    char digits[24];
    const int length = snprintf(digits, sizeof digits, "%" PRId64, value);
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
