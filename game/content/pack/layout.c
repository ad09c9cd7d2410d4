#include "content/pack/layout.h"

#include <string.h>

#include "base/math/scalar.h"
#include "base/os/file_name.h"
#include "content/pack/level_files.h"

enum { ANY_DEPTH = -1, MAX_ENDINGS = 3 };

typedef struct {
    const char *folder;
    int depth; // of the folders between it and a file
    const char *endings[MAX_ENDINGS];
    const char *example;
    const char *settings; // the one .def file among its pictures or sounds
} Shelf;

static const Shelf SHELVES[] = {
    {"levels", ANY_DEPTH, {".lvl", ".tmx", ".tmj"}, "levels/first.lvl", NULL},
    {"rooms", 0, {".lvl"}, "rooms/hall.lvl", NULL},
    {"defs", 0, {".def"}, "defs/enemies.def", NULL},
    {"sprites", ANY_DEPTH, {".svg", ".png"}, "sprites/enemies/wasp.svg", "sprites/rigs.def"},
    {"sound", ANY_DEPTH, {".ogg", ".wav"}, "sound/music/yard.ogg", "sound/effects.def"},
    {"themes", 0, {".def"}, "themes/yard.def", NULL},
    {"lang", 1, {".lang"}, "lang/ja/story.lang", NULL},
};

static bool takes_ending(const Shelf *shelf, const char *name) {
    for (int i = 0; i < MAX_ENDINGS && shelf->endings[i]; i++)
        if (path_has_suffix(name, shelf->endings[i]))
            return true;
    return false;
}

static bool takes_depth(const Shelf *shelf, const char *name) {
    int depth = 0;
    for (const char *at = path_under(shelf->folder, name); *at; at++)
        depth += *at == '/';
    return shelf->depth == ANY_DEPTH || depth == shelf->depth;
}

static const Shelf *shelf_of(const char *name) {
    for (int i = 0; i < COUNT_OF(SHELVES); i++)
        if (path_under(SHELVES[i].folder, name))
            return &SHELVES[i];
    return NULL;
}

bool layout_is_read(const char *name) {
    const Shelf *shelf = shelf_of(name);
    if (!shelf)
        return strcmp(name, PACK_MANIFEST) == 0;
    return (takes_ending(shelf, name) && takes_depth(shelf, name)) ||
           (shelf->settings && strcmp(name, shelf->settings) == 0);
}

bool layout_is_level(const Pack *pack, const char *name) {
    char *path = path_join(pack->root, name);
    const bool is_level = shelf_of(name) == &SHELVES[0] && file_is_level(path);
    free(path);
    return is_level;
}

bool layout_is_room(const char *name) {
    return shelf_of(name) == &SHELVES[1] && layout_is_read(name);
}

static bool is_for_people_or_tiled(const char *name) {
    static const char *const ANYWHERE[] = {".md", ".tsx", ".tsj", ".tx", ".tj", ".tiled-project"};
    static const char *const NOTES[] = {"readme",  "license",   "licence", "copying",
                                        "credits", "changelog", "authors", "notes"};
    for (int i = 0; i < COUNT_OF(ANYWHERE); i++)
        if (path_has_suffix(name, ANYWHERE[i]))
            return true;
    char *stem = string_copy(path_name(name));
    const bool plain = !strchr(stem, '.') || path_has_suffix(stem, ".txt");
    stem[strcspn(stem, ".")] = '\0';
    const bool is_note = plain && string_find(stem, NOTES, COUNT_OF(NOTES)) >= 0;
    free(stem);
    return is_note || (shelf_of(name) == &SHELVES[0] &&
                       (path_has_suffix(name, ".png") || path_has_suffix(name, ".replay")));
}

// For a file that is in none of the game's folders.
static bool advise_folder(const char *name, Text *advice) {
    const char *folders[COUNT_OF(SHELVES)];
    for (int i = 0; i < COUNT_OF(SHELVES); i++)
        folders[i] = SHELVES[i].folder;
    char *top = string_copy(name);
    top[strcspn(top, "/")] = '\0';
    const int same = string_find(top, folders, COUNT_OF(folders));
    const char *meant = strchr(name, '/') ? string_suggest(top, folders, COUNT_OF(folders)) : NULL;
    if (same >= 0 && strchr(name, '/'))
        text_format(advice, "rename %s/ to %s/, since letter case matters", top, folders[same]);
    else if (meant)
        text_format(advice, "did you mean the folder %s/?", meant);
    free(top);
    return advice->length > 0;
}

static void advise(const char *name, Text *advice) {
    const Shelf *shelf = shelf_of(name);
    if (!shelf && advise_folder(name, advice))
        return;
    for (int i = 0; i < COUNT_OF(SHELVES); i++) {
        const char *settings = SHELVES[i].settings;
        if (settings && (string_equal_fold(path_name(name), path_name(settings)) ||
                         (shelf == &SHELVES[i] && path_has_suffix(name, ".def")))) {
            text_format(advice, "did you mean %s?", settings);
            return;
        }
    }
    for (const Shelf *home = SHELVES; home < SHELVES + COUNT_OF(SHELVES); home++)
        if (takes_ending(home, name) && (!shelf || !takes_ending(shelf, name) || home == shelf)) {
            text_format(advice, "it belongs in a place such as %s", home->example);
            return;
        }
    if (!shelf) {
        text_add(
            advice,
            "a pack's files are in levels/, rooms/, defs/, sprites/, sound/, themes/ and lang/");
        return;
    }
    text_format(advice, "in %s/ it reads only files that end in ", shelf->folder);
    for (int i = 0; i < MAX_ENDINGS && shelf->endings[i]; i++)
        text_format(advice, "%s%s", i > 0 ? " or " : "", shelf->endings[i]);
}

// A level may be kept in several formats, so the ending does not count.
static bool is_in_campaign(const Campaign *campaign, const char *name) {
    const char *file = path_under(SHELVES[0].folder, name);
    const size_t stem = level_stem_length(file);
    for (int i = 0; i < campaign->levels.count; i++) {
        const char *listed = campaign->levels.items[i].name;
        if (strlen(listed) == stem && strncmp(listed, file, stem) == 0)
            return true;
    }
    return false;
}

// The pack still loads on Windows as a zip, which the game never unpacks.
static void check_name(const char *path, const char *name, Diagnostics *diagnostics) {
    char *parts = string_copy(name);
    for (char *part = parts, *next; *part; part = next) {
        char *end = part + strcspn(part, "/");
        next = end + (*end == '/');
        *end = '\0';
        if (!file_name_is_legal(part))
            diagnose_warning(diagnostics, (Place){.path = path},
                             "Windows does not allow the name %s, so the pack cannot be unzipped "
                             "there: rename it",
                             part);
    }
    free(parts);
}

void layout_check(const Pack *pack, Diagnostics *diagnostics) {
    const FileEntries *files = storage_files(pack->storage);
    const Campaign *campaign = &pack->campaign;
    for (int i = 0; i < files->count; i++) {
        const char *name = files->items[i].name;
        char *path = path_join(pack->root, name);
        check_name(path, name, diagnostics);
        Text advice = {0};
        const bool is_level = layout_is_level(pack, name);
        if (!is_level && !layout_is_read(name) && !is_for_people_or_tiled(name) &&
            tiled_json_of(path) != JSON_PART_OF_MAP) {
            advise(name, &advice);
            diagnose_warning(diagnostics, (Place){.path = path}, "the game ignores this file: %s",
                             advice.data);
        } else if (is_level && campaign->levels.count > 0 && !is_in_campaign(campaign, name)) {
            diagnose_warning(
                diagnostics, (Place){.path = path},
                "the campaign leaves this level out: add it to the levels in " PACK_MANIFEST);
        }
        text_free(&advice);
        free(path);
    }
}
