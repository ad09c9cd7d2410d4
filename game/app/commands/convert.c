// pushout convert IN OUT: between .lvl and Tiled's maps, by extension.
#include "app/commands/headless.h"
#include "app/level_pack.h"
#include "content/pack/level_files.h"
#include "level/check/check.h"
#include "level/tiled/export.h"
#include "level/tiled/open.h"
#include "level/tiled/pack_name.h"
#include "level/tiled/tile_numbers.h"
#include "view/swatch_art.h"

static bool map_to_level(const char *path, ImportOptions options, const GameData *data, Text *out,
                         Diagnostics *diagnostics) {
    Text bytes = {0};
    OpenedLevel opened = {0};
    const bool imported = file_read(path, TILED_MAX_BYTES, &bytes, diagnostics) &&
                          tiled_import(&opened, path, text_string(&bytes), bytes.length, data->defs,
                                       options, diagnostics);
    if (imported)
        level_check_imported(opened.level, path, CHECK_LENIENT, diagnostics);
    text_add(out, text_string(&opened.source));
    opened_level_free(&opened);
    text_free(&bytes);
    return imported;
}

static bool level_to_map(const char *path, const GameData *data, Text *out,
                         Diagnostics *diagnostics) {
    Document document;
    const bool loaded = document_load(&document, path, diagnostics);
    Schema *schema = schema_read(&document, data->defs, diagnostics);
    Blueprint blueprint = {0};
    Swatches swatches = {0};
    StringPool names = {0};
    const bool ready = loaded && blueprint_read(&blueprint, &document, schema, diagnostics) &&
                       swatches_paint(&swatches, &names, schema,
                                      (int)blueprint.header[HEADER_THEME].setting.number,
                                      data_search_path(data), diagnostics) &&
                       swatches_number(&swatches, schema, path, diagnostics);
    if (ready)
        tiled_export(&document, &blueprint, &swatches, out);
    swatches_free(&swatches);
    pool_free(&names);
    blueprint_free(&blueprint);
    document_free(&document);
    schema_free(schema);
    return ready;
}

static const char *usage_error(const Arguments *arguments, const char *from, const char *to) {
    const bool from_map = level_path_is_tiled(from);
    if (from_map == level_path_is_tiled(to) || !path_has_suffix(from_map ? to : from, ".lvl"))
        return "one file has to end in .lvl and the other in .tmx, .tmj or .json";
    if (!from_map && level_ending_of(to) != ENDING_TMX)
        return "a map is written as .tmx, which can hold its pictures; Tiled can save that as JSON";
    if (arguments->walls && !from_map)
        return "--walls names a layer of a map that is being read";
    return NULL;
}

// True when `level` lies in a pack, and `other` neither lies in one nor names one.
static bool alone_has_a_pack(const char *level, const char *other) {
    PackName named = {0};
    char *around_level = pack_containing(level), *around_other = pack_containing(other);
    const bool alone = around_level && !around_other && !pack_name_read(&named, other);
    pack_name_free(&named);
    free(around_level);
    free(around_other);
    return alone;
}

static bool names_missing_pack(const char *map) {
    Diagnostics ignored = {0};
    char *pack = NULL;
    const bool found = level_pack_find(map, &pack, &ignored);
    free(pack);
    diagnostics_free(&ignored);
    return !found;
}

Status run_convert(const Arguments *arguments) {
    const char *from = arguments->operands.items[0], *to = arguments->operands.items[1];
    const char *error = usage_error(arguments, from, to);
    if (error) {
        fprintf(stderr, "pushout convert: error: %s\n", error);
        return STATUS_USAGE;
    }
    const ImportOptions options = {.walls = arguments->walls,
                                   .pick_start = true,
                                   .pack_is_missing = arguments->walls && !arguments->pack &&
                                                      names_missing_pack(from)};
    GameData data;
    Diagnostics diagnostics = {0};
    Text out = {0};
    const bool converted =
        headless_load_pack(&data, arguments,
                           options.pack_is_missing || alone_has_a_pack(to, from) ? to : from) &&
        (level_path_is_tiled(from) ? map_to_level(from, options, &data, &out, &diagnostics)
                                   : level_to_map(from, &data, &out, &diagnostics)) &&
        file_write(to, out.data, out.length, &diagnostics);
    if (converted && alone_has_a_pack(from, to))
        diagnose_warning(&diagnostics, (Place){.path = to},
                         "this is outside the pack, so the pack's kinds need --pack %s",
                         data.pack->root);
    headless_print_diagnostics(&diagnostics);
    text_free(&out);
    data_free(&data);
    return converted ? STATUS_OK : STATUS_FAILED;
}
