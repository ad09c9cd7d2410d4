#include "app/level_pack.h"

#include <string.h>

#include "app/known_packs.h"
#include "app/level_file.h"
#include "base/os/user_folder.h"
#include "level/tiled/pack_name.h"
#include "platform/host.h"

char *user_packs_folder(void) {
    char *user = user_folder_path(), *packs = user ? path_join(user, PACKS_FOLDER) : NULL;
    free(user);
    return packs;
}

static void report_missing(const PackName *named, const InstalledPacks *packs, const char *folder,
                           Diagnostics *diagnostics) {
    LIST(const char *) ids = {0};
    for (int i = 0; i < packs->count && packs->items[i].pack; i++)
        LIST_PUSH(&ids, packs->items[i].pack->id);
    const char *meant = string_suggest(named->name, ids.items, ids.count);
    Text advice = {0};
    if (meant)
        text_format(&advice, "did you mean %s?", meant);
    else if (host_is_browser())
        text_add(&advice, "drop its file on this page");
    else
        text_format(&advice, "drop its file on the game's window, or put it in %s",
                    folder ? folder : PACKS_FOLDER);
    diagnose_error(diagnostics, named->place,
                   "this level needs the pack \"%s\", which is missing: %s", named->name,
                   advice.data);
    text_free(&advice);
    free((void *)ids.items);
}

static char *find_named(const PackName *named, Diagnostics *diagnostics) {
    char *folder = user_packs_folder();
    InstalledPacks packs = known_packs();
    const InstalledPack *found = installed_find(&packs, named->name);
    char *path = found ? string_copy(found->path) : NULL;
    if (!found)
        report_missing(named, &packs, folder, diagnostics);
    installed_free(&packs);
    free(folder);
    return path;
}

bool level_pack_find(const char *level, char **pack, Diagnostics *diagnostics) {
    PackName named = {0};
    *pack = pack_containing(level);
    const bool names_one = !*pack && pack_name_read(&named, level);
    if (names_one)
        *pack = find_named(&named, diagnostics);
    pack_name_free(&named);
    return *pack || !names_one;
}

void level_pack_check_name(const char *level, const Pack *pack, Diagnostics *diagnostics) {
    PackName named = {0};
    if (!pack->shipped && pack_name_read(&named, level)) {
        InstalledPack only = {.path = pack->root, .pack = (Pack *)pack};
        if (!installed_find(&(InstalledPacks){.items = &only, .count = 1}, named.name))
            diagnose_warning(diagnostics, named.place,
                             "this names another pack than the one that the level is played with, "
                             "which is %s",
                             pack->id);
    }
    pack_name_free(&named);
}

static bool is_unknown_name(const Diagnostic *diagnostic) {
    return diagnostic->severity == SEVERITY_ERROR && strstr(diagnostic->message, "unknown ");
}

static bool has_error_at(const Diagnostics *diagnostics, const Diagnostic *place) {
    for (int i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *other = &diagnostics->list.items[i];
        if (is_unknown_name(other) && other->line == place->line &&
            other->column == place->column && strcmp(other->path, place->path) == 0)
            return true;
    }
    return false;
}

// The advice takes the place of any guess at a misspelling.
static void point_to_pack(Diagnostic *diagnostic, const Pack *pack) {
    const char *advice = strstr(strstr(diagnostic->message, "unknown "), ": ");
    Text message = {0};
    text_add_bytes(&message, diagnostic->message,
                   advice ? (size_t)(advice - diagnostic->message) : strlen(diagnostic->message));
    text_format(&message,
                ": the installed pack \"%s\" has it, so add \"pack = %s\" to the level's header",
                pack->title, pack->id);
    free(diagnostic->message);
    diagnostic->message = message.data;
}

// True when the pack does away with one of the errors.
static bool try_pack(const char *level, const GameData *data, const char *path,
                     Diagnostics *diagnostics) {
    Diagnostics with_pack = {0};
    GameData trial;
    bool helps = false;
    if (data_with_pack(&trial, data, path, &with_pack)) {
        LevelFile file;
        level_file_open(&file, level, trial.defs, &with_pack);
        level_file_free(&file);
        for (int i = 0; i < diagnostics->list.count; i++) {
            Diagnostic *diagnostic = &diagnostics->list.items[i];
            if (is_unknown_name(diagnostic) && !has_error_at(&with_pack, diagnostic)) {
                point_to_pack(diagnostic, trial.pack);
                helps = true;
            }
        }
    }
    data_free(&trial);
    diagnostics_free(&with_pack);
    return helps;
}

void level_pack_suggest(const char *level, const GameData *data, Diagnostics *diagnostics) {
    bool wanted = false;
    for (int i = 0; data->pack->shipped && i < diagnostics->list.count; i++)
        wanted |= is_unknown_name(&diagnostics->list.items[i]);
    InstalledPacks packs = wanted ? known_packs() : (InstalledPacks){0};
    for (int i = 0; wanted && i < packs.count && packs.items[i].pack; i++)
        wanted = !try_pack(level, data, packs.items[i].path, diagnostics);
    installed_free(&packs);
}
