#include "view/check/text_check.h"

#include <string.h>

#include "base/os/file.h"
#include "base/string_index.h"
#include "content/pack/pack.h"
#include "content/sorts.h"
#include "profile/language_files.h"
#include "view/check/script_check.h"

enum { MAX_SUGGESTIONS = 100 }; // each looks through every key

typedef struct {
    PathList keys;      // of the shipped English
    StringIndex values; // for each of them, a bit for each {N} in its text
    const Defs *defs;
    Text manifest; // the pack's, in which @KEY uses a key that the pack made up
    int suggestions;
    ScriptChecker scripts; // of one language
    Diagnostics *diagnostics;
} TextChecker;

static int values_in(const char *text) {
    int values = 0;
    for (const char *at = text; (at = strchr(at, '{')); at++)
        if (at[1] >= '1' && at[1] <= '9' && at[2] == '}')
            values |= 1 << (at[1] - '0');
    return values;
}

static void remember(void *user, const char *key, const char *text, Place place) {
    TextChecker *checker = user;
    (void)place;
    LIST_PUSH(&checker->keys, string_copy(key));
    string_index_set(&checker->values, checker->keys.items[checker->keys.count - 1],
                     values_in(text));
}

// True for a key such as "enemy.wasp.about", whether or not there is such a kind.
static bool check_kind_key(TextChecker *checker, const char *key, Place place) {
    for (Sort sort = 0; sort < SORT_COUNT; sort++) {
        const size_t length = strlen(SORTS[sort].heading);
        if (strncmp(key, SORTS[sort].heading, length) != 0 || key[length] != '.')
            continue;
        char name[NAME_SIZE];
        string_set(name, sizeof name, key + length + 1);
        const char *ending = key + length + 1 + strcspn(key + length + 1, ".");
        name[strcspn(name, ".")] = '\0';
        if (!checker->defs || checker->diagnostics->warnings >= DIAGNOSTICS_KEPT)
            return true;
        Diagnostics unknown = {0};
        if (defs_require(checker->defs, sort, name, place, &unknown) == NO_KIND)
            diagnose_warning(checker->diagnostics, place,
                             "no definition file has a use for this text: %s",
                             unknown.list.items[0].message);
        else if (*ending && strcmp(ending, ".about") != 0)
            diagnose_warning(
                checker->diagnostics, place,
                "the game has no text %s: the name is %s.%s, and the description is %s.%s.about",
                key, SORTS[sort].heading, name, SORTS[sort].heading, name);
        diagnostics_free(&unknown);
        return true;
    }
    return false;
}

// True for a key such as "wasp" or "enemies.wasp".
static bool check_kind_without_sort(TextChecker *checker, const char *key, Place place) {
    const char *dot = strchr(key, '.');
    for (Sort sort = 0; checker->defs && sort < SORT_COUNT; sort++) {
        const char *heading = SORTS[sort].heading, *name = dot ? dot + 1 : key;
        const size_t stem = strlen(heading) - 1; // so that "enemies" counts
        if ((!dot || strncmp(key, heading, stem) == 0) &&
            defs_find(checker->defs, sort, name) != NO_KIND) {
            diagnose_warning(checker->diagnostics, place,
                             "the game has no text %s: did you mean %s.%s?", key, heading, name);
            return true;
        }
    }
    return false;
}

static bool looks_like_story(const char *key) {
    return strcmp(key, "title") == 0 || strcmp(key, "about") == 0 || strstr(key, ".before.") ||
           strstr(key, ".after.") || path_has_suffix(key, "briefing") ||
           string_starts_with(key, "speaker.") || string_starts_with(key, "ending.");
}

static bool is_used_by_manifest(const TextChecker *checker, const char *key) {
    Text reference = {0};
    text_format(&reference, "@%s", key);
    const bool used = strstr(text_string(&checker->manifest), reference.data) != NULL;
    text_free(&reference);
    return used;
}

// A pack may make up keys of its own, so only one that is close to the game's gets a warning.
static void check_own_key(TextChecker *checker, const char *key, Place place) {
    static const char *const OPEN[] = {"story.", "language.", "killer.", "tip.", "editor.kind."};
    for (int i = 0; i < COUNT_OF(OPEN); i++)
        if (string_starts_with(key, OPEN[i]))
            return;
    if (check_kind_key(checker, key, place) || checker->suggestions++ >= MAX_SUGGESTIONS ||
        is_used_by_manifest(checker, key) || check_kind_without_sort(checker, key, place))
        return;
    if (looks_like_story(key)) {
        diagnose_warning(checker->diagnostics, place,
                         "the game has no text %s: the story's texts go under a heading [story]",
                         key);
        return;
    }
    const char *meant =
        string_suggest(key, (const char *const *)checker->keys.items, checker->keys.count);
    if (meant)
        diagnose_warning(checker->diagnostics, place, "the game has no text %s: did you mean %s?",
                         key, meant);
}

static void check_text(void *user, const char *key, const char *text, Place place) {
    TextChecker *checker = user;
    script_check(&checker->scripts, text, place, checker->diagnostics);
    const int given = string_index_find(&checker->values, key);
    if (given < 0)
        check_own_key(checker, key, place);
    else if (given != 0 && (values_in(text) & ~given))
        diagnose_warning(
            checker->diagnostics, place,
            "this text has a {number} that the English one lacks, which may show as it is");
}

static void check_folder_names(const char *root, const PathList *codes, Diagnostics *diagnostics) {
    char *folder = path_join(root, "lang");
    PathList paths = folder_list(folder, "");
    for (int i = 0; i < paths.count; i++) {
        PathList files = folder_list(paths.items[i], ".lang");
        if (files.count > 0 && string_find(path_name(paths.items[i]),
                                           (const char *const *)codes->items, codes->count) < 0)
            diagnose_error(diagnostics, (Place){.path = paths.items[i]},
                           "there can be at most %d languages, each in a folder that is named by "
                           "its code, such as fr or pt_BR",
                           MAX_LANGUAGES);
        path_list_free(&files);
    }
    path_list_free(&paths);
    free(folder);
}

// The names of files are never drawn.
static void check_manifest_scripts(const char *path, const Text *bytes, Diagnostics *diagnostics) {
    static const char *const FILE_KEYS[] = {"levels", "ships",   "portrait",
                                            "music",  "picture", "convoy"};
    Diagnostics ignored = {0};
    Config config;
    ScriptChecker scripts = {0};
    config_parse_with_repeats(&config, path, text_string(bytes), bytes->length, &ignored);
    for (int s = 0; s < config.sections.count; s++) {
        const ConfigSection *section = &config.sections.items[s];
        for (int i = 0; i < section->entries.count; i++) {
            const ConfigEntry *entry = &section->entries.items[i];
            if (strcmp(section->type, "credits") == 0)
                script_check(&scripts, entry->key, entry->key_place, diagnostics);
            if (string_find(entry->key, FILE_KEYS, COUNT_OF(FILE_KEYS)) < 0)
                script_check(&scripts, entry->value, entry->value_place, diagnostics);
        }
    }
    config_free(&config);
    diagnostics_free(&ignored);
}

void text_check(SearchPath search, const Defs *defs, Diagnostics *diagnostics) {
    TextChecker checker = {.defs = defs, .diagnostics = diagnostics};
    Diagnostics ignored = {0};
    language_files_read(search.assets, "en", remember, &checker, &ignored);
    const char *root = search_path_top(search);
    char *manifest = path_join(root, PACK_MANIFEST);
    file_read(manifest, CONFIG_MAX_BYTES, &checker.manifest, &ignored);
    check_manifest_scripts(manifest, &checker.manifest, diagnostics);
    free(manifest);
    diagnostics_free(&ignored);
    PathList codes = language_codes(search_path(root, NULL));
    for (int i = 0; i < codes.count; i++) {
        checker.scripts = (ScriptChecker){0};
        language_files_read(root, codes.items[i], check_text, &checker, diagnostics);
    }
    check_folder_names(root, &codes, diagnostics);
    path_list_free(&codes);
    text_free(&checker.manifest);
    path_list_free(&checker.keys);
    string_index_free(&checker.values);
}
