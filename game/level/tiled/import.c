#include "level/tiled/import.h"

#include <string.h>

#include "level/tiled/import/importer.h"

enum { MAX_FULL_LAYERS = 32, MAX_TILE_PIXELS = 1 << 16 };

static bool read_map_size(Importer *importer, const XmlNode *map) {
    Diagnostics *diagnostics = importer->diagnostics;
    const int errors_before = diagnostics->errors;
    const char *orientation = xml_text(map, "orientation", "orthogonal");
    const TiledPoint skew = tiled_read_pair(map, "skewx", "skewy", diagnostics);
    const bool upright = strcmp(orientation, "oblique") == 0 && skew.x == 0 && skew.y == 0;
    if (strcmp(orientation, "orthogonal") != 0 && !upright)
        diagnose_error(
            diagnostics, map->place,
            "this map is %.40s, but levels have square tiles; in Map Properties, set the "
            "Orientation to Orthogonal",
            orientation);
    importer->tile_size.x = xml_int(map, "tilewidth", (int)TILE, 1, MAX_TILE_PIXELS, diagnostics);
    importer->tile_size.y = xml_int(map, "tileheight", (int)TILE, 1, MAX_TILE_PIXELS, diagnostics);
    importer->infinite = xml_int(map, "infinite", 0, 0, 1, diagnostics);
    if (!importer->infinite) {
        importer->right = xml_int(map, "width", 0, 1, INT32_MAX, diagnostics);
        importer->bottom = xml_int(map, "height", 0, 1, INT32_MAX, diagnostics);
    }
    if (importer->right > LEVEL_MAX_SIDE || importer->bottom > LEVEL_MAX_SIDE)
        diagnose_error(diagnostics, map->place,
                       "the map has %d x %d tiles, and the limit is %d x %d; use Map > Resize Map",
                       importer->right, importer->bottom, LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
    return diagnostics->errors == errors_before;
}

static void require_start(Importer *importer, const XmlNode *map) {
    if (importer->options.walls && importer->options.pick_start)
        importer_drop_blocked_start(importer);
    if (importer->left == importer->right || importer->top == importer->bottom)
        diagnose_error(importer->diagnostics, map->place,
                       "the map is empty; paint some walls and place a start");
    else if (!importer->has_start && importer->options.pick_start)
        importer_pick_start(importer);
    else if (!importer->has_start)
        diagnose_error(
            importer->diagnostics, map->place,
            "the map has no start; place the ship's tile, or an object of the class start");
}

static bool read_map(Importer *importer) {
    const XmlNode *map = importer->map->root;
    const int errors_before = importer->diagnostics->errors;
    if (!read_map_size(importer, map))
        return false;
    importer->walls = NEW_ARRAY(bool, LEVEL_MAX_SIDE *LEVEL_MAX_SIDE);
    importer->walls_place = map->place;
    importer_read_map_properties(importer);
    importer_read_layers(importer);
    // An object with an error is missing, and so each link to it would get an error too.
    if (importer->diagnostics->errors == errors_before) {
        importer_resolve_links(importer);
        importer_finish_paths(importer);
    }
    importer_check_project(importer);
    if (importer->diagnostics->errors == errors_before)
        require_start(importer, map);
    return importer->diagnostics->errors == errors_before;
}

bool tiled_import(OpenedLevel *opened, const char *path, const char *bytes, size_t size,
                  const Defs *defs, ImportOptions options, Diagnostics *diagnostics) {
    *opened = (OpenedLevel){0};
    const int errors_before = diagnostics->errors;
    Importer importer = {.options = options,
                         .diagnostics = diagnostics,
                         .cells_left = MAX_FULL_LAYERS * LEVEL_MAX_SIDE * LEVEL_MAX_SIDE};
    importer.map = map_files_open(&importer.files, path, bytes, size, options, diagnostics);
    Schema *schema = importer.map ? importer_read_definitions(&importer, defs) : NULL;
    importer.schema = schema;
    if (schema && read_map(&importer) && !schema->broken && diagnostics->errors == errors_before)
        opened->level = importer_compile(&importer, &opened->source);
    if (opened->level && !opened->level->own_defs)
        level_take_defs(opened->level, schema);
    for (int i = 0; i < importer.files.paths.count; i++)
        LIST_PUSH(&opened->files, string_copy(importer.files.paths.items[i]));

    map_files_free(&importer.files);
    free(importer.walls);
    free(importer.things.items);
    free(importer.points.items);
    property_lines_free(&importer.definitions);
    property_lines_free(&importer.triggers);
    property_lines_free(&importer.translations);
    text_free(&importer.scenery_layers);
    string_index_free(&importer.reported);
    pool_free(&importer.strings);
    schema_free(schema);
    return opened->level != NULL;
}

void opened_level_free(OpenedLevel *opened) {
    level_free(opened->level);
    text_free(&opened->source);
    path_list_free(&opened->files);
    *opened = (OpenedLevel){0};
}
