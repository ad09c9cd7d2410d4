#include "app/data.h"

#include <SDL.h>

#include "base/os/file.h"
#include "content/pack/campaign/ships.h"

// Relative to the program's folder: first an installed copy, then a build tree.
static const char *const PLACES[] = {"../share/pushout", ".", "..", "../.."};

static bool has_folder(const char *root, const char *name) {
    char *path = path_join(root, name);
    const bool found = folder_exists(path);
    free(path);
    return found;
}

static char *search_from(const char *program_folder) {
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        char *place = path_join(program_folder, PLACES[i]);
        char *root = file_real_path(place);
        free(place);
        if (root && has_folder(root, "assets"))
            return root;
        free(root);
    }
    return NULL;
}

static char *find_root(Diagnostics *diagnostics) {
    const char *chosen = getenv("PUSHOUT_DATA");
    if (chosen && chosen[0] != '\0') {
        if (has_folder(chosen, "assets"))
            return string_copy(chosen);
        diagnose_error(diagnostics, (Place){.path = chosen},
                       "PUSHOUT_DATA names this folder, but there is no assets/ in it");
        return NULL;
    }
    char *base = SDL_GetBasePath();
    const char *folder = base ? base : ".";
    char *root = search_from(folder);
    if (!root)
        diagnose_error(diagnostics, (Place){.path = folder},
                       "the game's assets/ folder is not here, above here or in ../share/pushout: "
                       "set PUSHOUT_DATA to the folder that holds assets/ and levels/");
    SDL_free(base);
    return root;
}

Defs *data_read_defs(const GameData *data, Diagnostics *diagnostics) {
    char *shipped = path_join(data->assets, "defs"), *own = path_join(data->pack->root, "defs");
    Defs *defs = data->pack->shipped ? defs_load(shipped, diagnostics)
                                     : defs_load_pack(shipped, own, diagnostics);
    free(shipped);
    free(own);
    if (defs && !data->pack->shipped) {
        string_set(defs->pack.id, sizeof defs->pack.id, data->pack->id);
        string_set(defs->pack.title, sizeof defs->pack.title, data->pack->title);
    }
    return defs;
}

static bool open_pack(GameData *data, const char *path, Diagnostics *diagnostics) {
    data->pack = path ? pack_open(path, diagnostics)
                      : pack_open_shipped(data->assets, data->levels, diagnostics);
    data->defs = data->pack ? data_read_defs(data, diagnostics) : NULL;
    return data->defs && campaign_check_ships(&data->pack->campaign, data->defs, diagnostics);
}

bool data_find(GameData *data, Diagnostics *diagnostics) {
    *data = (GameData){0};
    char *root = find_root(diagnostics);
    if (!root)
        return false;
    data->assets = path_join(root, "assets");
    data->levels = path_join(root, "levels");
    free(root);
    return true;
}

bool data_load(GameData *data, Diagnostics *diagnostics) {
    return data_find(data, diagnostics) && open_pack(data, NULL, diagnostics);
}

bool data_with_pack(GameData *next, const GameData *data, const char *path,
                    Diagnostics *diagnostics) {
    *next = (GameData){.assets = string_copy(data->assets), .levels = string_copy(data->levels)};
    if (open_pack(next, path && !pack_is_assets_folder(path) ? path : NULL, diagnostics))
        return true;
    data_free(next);
    return false;
}

bool data_use_pack(GameData *data, const char *path, Diagnostics *diagnostics) {
    GameData next;
    if (!data_with_pack(&next, data, path, diagnostics))
        return false;
    data_free(data);
    *data = next;
    return true;
}

bool data_use_unfinished_pack(GameData *data, const char *path, Diagnostics *diagnostics) {
    Diagnostics found = {0};
    Pack *top = path ? pack_glance(path, &found) : NULL;
    const bool is_draft = top && !top->sealed && !pack_is_assets_folder(path);
    pack_close(top);
    diagnostics_free(&found);
    Pack *pack = is_draft ? pack_open_to_check(path, &found) : NULL;
    const bool unfinished = pack && found.errors > 0;
    if (unfinished) {
        for (int i = 0; i < found.list.count; i++) {
            found.list.items[i].severity = SEVERITY_WARNING;
            diagnostics_add_copy(diagnostics, &found.list.items[i]);
        }
        data->pack = pack;
        data->defs = data_read_defs(data, diagnostics);
    } else {
        pack_close(pack);
    }
    diagnostics_free(&found);
    return unfinished ? data->defs != NULL : data_use_pack(data, path, diagnostics);
}

void data_free(GameData *data) {
    free(data->assets);
    free(data->levels);
    defs_free(data->defs);
    pack_close(data->pack);
    *data = (GameData){0};
}
