// Checks one .def or .lang file together with the files that the game reads it with.
#include <string.h>

#include "app/commands/check/checks.h"
#include "base/os/disk.h"
#include "content/looks/theme_files.h"
#include "content/pack/layout.h"

// Whether the game reads the file when `root` is a pack or an assets folder.
static bool is_read_from(const char *root, const char *path) {
    char *spellings[][2] = {{disk_absolute_path(root), disk_absolute_path(path)},
                            {disk_real_path(root), disk_real_path(path)}};
    bool read = false;
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        char *folder = spellings[i][0], *file = spellings[i][1];
        const char *name = folder && file ? path_under(folder, file) : NULL;
        read |= name && layout_is_read(name);
        free(folder);
        free(file);
    }
    return read;
}

// The assets folder, of this copy of the game or another, that reads the file; else NULL.
static char *assets_reading(const GameData *data, const char *path) {
    enum { DEEPEST = 3 }; // as in lang/en/menus.lang
    char *folder = string_copy(path);
    for (int depth = 0; depth < DEEPEST; depth++) {
        char *above = path_join(folder, "..");
        free(folder);
        folder = path_simplified(above);
        free(above);
        const char *candidate = folder[0] ? folder : ".";
        if (pack_is_assets_folder(candidate) && is_read_from(candidate, path)) {
            char *found = string_copy(candidate);
            free(folder);
            return found;
        }
    }
    free(folder);
    return is_read_from(data->assets, path) ? string_copy(data->assets) : NULL;
}

// A file of themes/ names its theme after itself, and need not give a format.
static void read_over(const Defs *defs, const char *path, Diagnostics *diagnostics) {
    Diagnostics found_again = {0};
    Config config;
    const bool is_text = path_has_suffix(path, ".lang");
    config_load(&config, path, is_text ? diagnostics : &found_again);
    const ConfigSection *first = config.sections.count > 1 ? &config.sections.items[1] : NULL;
    const bool is_theme = !is_text && first && strcmp(first->type, "theme") == 0 && !*first->name;
    config_free(&config);
    if (is_theme && theme_file_load(&config, path, diagnostics))
        defs_free(defs_extend(defs, path, config.sections.items + 1, config.sections.count - 1,
                              diagnostics));
    else if (!is_theme && !is_text)
        defs_free(defs_extend_with_file(defs, path, diagnostics));
    config_free(&config);
    diagnostics_free(&found_again);
}

static void check_as_layer(Report *report, const GameData *data, const char *pack) {
    Diagnostics diagnostics = {0};
    GameData below;
    if (data_with_pack(&below, data, pack, &diagnostics)) {
        text_format(&report->summary, "as a layer over %s", below.pack->title);
        read_over(below.defs, report->path, &diagnostics);
        if (file_is_mounted(report->path))
            diagnose_warning(&diagnostics, (Place){.path = report->path},
                             "the game ignores this file where it is: `pushout check %s` says why",
                             below.pack->root);
    }
    report_take(report, &diagnostics);
    data_free(&below);
}

// A pack's check would not miss a file that is not there.
static bool is_there(Report *report, const char *pack) {
    Diagnostics diagnostics = {0};
    PackStorage *storage = pack ? storage_open(pack, STORAGE_GLANCE, &diagnostics) : NULL;
    Text start = {0};
    if (!pack || storage)
        file_read_start(report->path, 1, &start, &diagnostics);
    text_free(&start);
    storage_close(storage);
    return report_take(report, &diagnostics);
}

void check_data_file(Report *report, const GameData *data, const char *pack) {
    char *around = pack_containing(report->path), *assets = assets_reading(data, report->path);
    if (is_there(report, around)) {
        if (assets)
            check_assets(report, assets, LEVELS_SKIPPED);
        else if (around && is_read_from(around, report->path))
            check_pack(report, data, around, LEVELS_SKIPPED);
        else
            check_as_layer(report, data, pack ? pack : around);
    }
    free(around);
    free(assets);
}
