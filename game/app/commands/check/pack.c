// Checks a whole pack: its manifest, its definitions, its art and its levels.
#include <string.h>

#include "app/commands/check/checks.h"
#include "app/commands/json_lines.h"
#include "base/os/file.h"
#include "content/pack/campaign/check.h"
#include "content/pack/layout.h"
#include "view/check/art_check.h"

// The campaign's levels in order, and then any others and the rooms.
static PathList level_paths(const Pack *pack) {
    PathList paths = campaign_paths(&pack->campaign);
    const int listed = paths.count;
    const FileEntries *files = pack->storage ? storage_files(pack->storage) : &(FileEntries){0};
    for (int i = 0; i < files->count; i++) {
        char *path = path_join(pack->root, files->items[i].name);
        bool wanted =
            layout_is_level(pack, files->items[i].name) || layout_is_room(files->items[i].name);
        for (int known = 0; wanted && known < listed; known++)
            wanted = strcmp(paths.items[known], path) != 0;
        if (wanted)
            LIST_PUSH(&paths, path);
        else
            free(path);
    }
    return paths;
}

static void check_levels(Report *report, const GameData *data, LevelChecks levels) {
    PathList paths = level_paths(data->pack);
    json_t *results = json_array();
    for (int i = 0; i < paths.count; i++) {
        Report level = report_start(paths.items[i], report->arguments);
        check_level(&level, data);
        if (levels == LEVELS_LISTED)
            report_print(&level, false);
        report_include(report, &level);
        json_array_append_new(results, report_json(&level));
        report_free(&level);
    }
    json_object_set_new(report->facts, "levels", results);
    path_list_free(&paths);
}

static void describe(Report *report, const Pack *pack) {
    json_object_set_new(report->facts, "name", json_string(pack->id));
    json_object_set_new(report->facts, "title", jsonl_text(pack->title));
    json_object_set_new(report->facts, "author", jsonl_text(pack->author));
    json_object_set_new(report->facts, "version", jsonl_text(pack->version));
    const int count = pack->campaign.levels.count;
    text_format(&report->summary, "%s%s%s, %d level%s", pack->title, *pack->version ? " " : "",
                pack->version, count, count == 1 ? "" : "s");
}

// Reads the definitions into `data`. Nothing else can be judged without them.
static void check_contents(Report *report, GameData *data, LevelChecks levels) {
    Diagnostics diagnostics = {0};
    if (levels == LEVELS_SKIPPED) {
        text_format(&report->summary, "as a part of %s", data->pack->title);
    } else {
        describe(report, data->pack);
        if (data->pack->storage)
            layout_check(data->pack, &diagnostics);
    }
    data->defs = data_read_defs(data, &diagnostics);
    art_check(data_search_path(data), data->defs, &diagnostics);
    if (data->defs && levels != LEVELS_SKIPPED)
        campaign_check(&data->pack->campaign, data_search_path(data), data->defs, &diagnostics);
    report_take(report, &diagnostics);
    if (data->defs && levels != LEVELS_SKIPPED)
        check_levels(report, data, levels);
}

void check_pack(Report *report, const GameData *data, const char *path, LevelChecks levels) {
    if (pack_is_assets_folder(path)) {
        check_assets(report, path, levels);
        return;
    }
    Diagnostics diagnostics = {0};
    GameData own = {.assets = string_copy(data->assets),
                    .levels = string_copy(data->levels),
                    .pack = pack_open_to_check(path, &diagnostics)};
    report_take(report, &diagnostics);
    if (own.pack)
        check_contents(report, &own, levels);
    data_free(&own);
}

void check_assets(Report *report, const char *assets, LevelChecks levels) {
    Diagnostics diagnostics = {0};
    char *beside = path_join(assets, "../levels"), *real = file_real_path(beside);
    GameData own = {.assets = string_copy(assets), .levels = real ? real : string_copy(beside)};
    free(beside);
    own.pack = pack_open_shipped(own.assets, own.levels, &diagnostics);
    report_take(report, &diagnostics);
    if (own.pack)
        check_contents(report, &own, levels);
    data_free(&own);
}
