// Walks the map's layers, and reads their cells and objects.
#include <string.h>

#include "level/tiled/cells.h"
#include "level/tiled/import/importer.h"

enum { FARTHEST_CHUNK = 1 << 24, LONGEST_LAYER_LIST = 300 };

static int compare_gids(const void *first, const void *second) {
    const uint32_t a = *(const uint32_t *)first, b = *(const uint32_t *)second;
    return (a > b) - (a < b);
}

// Returns 0 when any cell is empty.
static uint32_t commonest_gid(const CellBlock *block) {
    const int count = block->width * block->height;
    uint32_t *sorted = NEW_ARRAY(uint32_t, count + 1), commonest = 0;
    for (int i = 0; i < count; i++)
        sorted[i] = block->gids[i] & GID_TILE_MASK;
    qsort(sorted, (size_t)count, sizeof *sorted, compare_gids);
    for (int i = 0, run = 0, longest = 0; i < count && sorted[0] != 0; i++) {
        run = i > 0 && sorted[i] == sorted[i - 1] ? run + 1 : 1;
        commonest = run > longest ? sorted[i] : commonest;
        longest = max_int(longest, run);
    }
    free(sorted);
    return commonest;
}

// Many games paint walls and floor on one layer, which would leave nowhere to fly.
static void erase_floor(Importer *importer, const CellBlock *block) {
    const uint32_t floor = commonest_gid(block);
    if (floor == 0)
        return;
    diagnose_warning(
        importer->diagnostics, block->place,
        "this layer has no empty cell, so its commonest tile (gid %u) is taken as floor; "
        "for other walls, move them to a layer of their own in Tiled",
        floor);
    for (int i = 0; i < block->width * block->height; i++)
        if ((block->gids[i] & GID_TILE_MASK) == floor)
            block->gids[i] = 0;
}

// `frame` is the element that has the size: the layer or the chunk. Returns whether it has scenery.
static bool read_block(Importer *importer, const XmlNode *data, const XmlNode *frame,
                       LayerContext layer) {
    Diagnostics *diagnostics = importer->diagnostics;
    const int errors_before = diagnostics->errors;
    CellBlock block = {.corner = layer.offset, .solid = layer.solid, .place = frame->place};
    block.width = xml_int(frame, "width", importer->infinite ? 0 : importer->right, 0,
                          LEVEL_MAX_SIDE, diagnostics);
    block.height = xml_int(frame, "height", importer->infinite ? 0 : importer->bottom, 0,
                           LEVEL_MAX_SIDE, diagnostics);
    block.corner.x += xml_int(frame, "x", 0, -FARTHEST_CHUNK, FARTHEST_CHUNK, diagnostics);
    block.corner.y += xml_int(frame, "y", 0, -FARTHEST_CHUNK, FARTHEST_CHUNK, diagnostics);
    if (diagnostics->errors > errors_before || importer->past_limit ||
        !importer_take_cells(importer, block.width * block.height, block.place))
        return false;
    block.gids = NEW_ARRAY(uint32_t, block.width * block.height + 1);
    const bool read = cells_read(data, xml_is(frame, "chunk") ? frame : data, block.gids,
                                 block.width * block.height, diagnostics);
    const bool covers_map =
        !importer->infinite && block.width >= importer->right && block.height >= importer->bottom;
    if (read && covers_map && block.solid && importer->options.walls)
        erase_floor(importer, &block);
    const bool has_scenery = read && importer_place_cells(importer, &block);
    free(block.gids);
    return has_scenery;
}

static void list_name(Text *list, const XmlNode *layer) {
    if (list->length < LONGEST_LAYER_LIST)
        text_format(list, "%s\"%.60s\"", list->length ? ", " : "", xml_text(layer, "name", ""));
}

static bool is_blank(const XmlNode *node) {
    const char *text = text_string(&node->text);
    return !node->first_child && !text[strspn(text, " \t\r\n")];
}

static void read_tile_layer(Importer *importer, const XmlNode *node, LayerContext layer) {
    Diagnostics *diagnostics = importer->diagnostics;
    const XmlNode *data = xml_child(node, "data");
    // Tiled writes an infinite map in chunks, but other programs may not.
    const bool whole = data && !xml_child(data, "chunk") && !(importer->infinite && is_blank(data));
    bool has_scenery = whole && read_block(importer, data, node, layer);
    const int errors_before = diagnostics->errors;
    if (!whole) {
        layer.offset.x += xml_int(node, "x", 0, -FARTHEST_CHUNK, FARTHEST_CHUNK, diagnostics);
        layer.offset.y += xml_int(node, "y", 0, -FARTHEST_CHUNK, FARTHEST_CHUNK, diagnostics);
    }
    XML_EACH(chunk, data, "chunk") {
        if (diagnostics->errors == errors_before)
            has_scenery |= read_block(importer, data, chunk, layer);
    }
    if (has_scenery)
        list_name(&importer->scenery_layers, node);
}

static bool is_named_solid(const Importer *importer, const XmlNode *layer) {
    const char *name = xml_text(layer, "name", "");
    if (importer->options.walls)
        return string_equal_fold(name, importer->options.walls);
    return string_equal_fold(name, "walls") || string_equal_fold(tiled_class_of(layer), "walls");
}

static void report_layer_properties(Importer *importer, const XmlNode *layer) {
    const XmlNode *property = xml_child(xml_child(layer, "properties"), "property");
    if (property)
        diagnose_warning(
            importer->diagnostics, property->place,
            "the properties of a layer are left out; set them on its objects or tiles");
}

static LayerContext context_of(Importer *importer, const XmlNode *node, LayerContext layer) {
    Diagnostics *diagnostics = importer->diagnostics;
    const TiledPoint offset = tiled_read_pair(node, "offsetx", "offsety", diagnostics);
    layer.offset.x += offset.x / importer->tile_size.x;
    layer.offset.y += offset.y / importer->tile_size.y;
    layer.parallax.x *= xml_number(node, "parallaxx", 1, diagnostics);
    layer.parallax.y *= xml_number(node, "parallaxy", 1, diagnostics);
    layer.hidden |= xml_number(node, "visible", 1, diagnostics) == 0;
    layer.hidden |= xml_number(node, "opacity", 1, diagnostics) == 0;
    layer.solid |= is_named_solid(importer, node);
    return layer;
}

// For a layer that affects play, but that Tiled shows otherwise. Whoever names a hidden layer with
// --walls knows of it.
static void report_looks(Importer *importer, const XmlNode *node, LayerContext layer) {
    const char *name = xml_text(node, "name", "");
    if (layer.hidden && !(layer.solid && importer->options.walls))
        diagnose_warning(importer->diagnostics, node->place,
                         "the layer \"%.60s\" is hidden in Tiled, but it counts in the game; show "
                         "it or delete it",
                         name);
    if (layer.parallax.x != 1 || layer.parallax.y != 1)
        diagnose_warning(importer->diagnostics, node->place,
                         "the layer \"%.60s\" has parallax, which the game lacks, so it may not be "
                         "where Tiled shows it; set its Parallax Factor, and its groups', to 1",
                         name);
}

static void read_layer(Importer *importer, const XmlNode *node, LayerContext layer) {
    const int placements_before = importer->placements;
    if (xml_is(node, "layer"))
        read_tile_layer(importer, node, layer);
    XML_EACH(object, node, "object") {
        if (!importer->past_limit)
            importer_read_object(importer, object, layer);
    }
    if (importer->placements > placements_before)
        report_looks(importer, node, layer);
}

static void read_children(Importer *importer, const XmlNode *parent, LayerContext outer,
                          Text *names) {
    static const char *const LAYERS[] = {"layer", "objectgroup", "group", "imagelayer"};
    static const char *const READ_ELSEWHERE[] = {"properties", "tileset", "editorsettings"};
    for (const XmlNode *node = parent->first_child; node && !importer->past_limit;
         node = node->next) {
        if (string_find(node->name, LAYERS, COUNT_OF(LAYERS)) < 0) {
            if (string_find(node->name, READ_ELSEWHERE, COUNT_OF(READ_ELSEWHERE)) < 0)
                importer_report_element(importer, node);
            continue;
        }
        const LayerContext layer = context_of(importer, node, outer);
        report_layer_properties(importer, node);
        if (xml_is(node, "imagelayer")) {
            if (layer.solid)
                diagnose_warning(importer->diagnostics, node->place,
                                 "an image layer makes no walls; paint them or draw rectangles");
            continue;
        }
        importer->has_solid_layer |= layer.solid;
        list_name(names, node);
        if (xml_is(node, "group"))
            read_children(importer, node, layer, names);
        else
            read_layer(importer, node, layer);
    }
}

void importer_read_layers(Importer *importer) {
    const XmlNode *map = importer->map->root;
    Text names = {0};
    read_children(importer, map, (LayerContext){.parallax = {1, 1}}, &names);
    if (importer->options.walls && !importer->has_solid_layer && !importer->past_limit)
        diagnose_error(importer->diagnostics, map->place,
                       "no layer is called \"%s\"; the map has %s", importer->options.walls,
                       names.length ? names.data : "none");
    else if (importer->scenery_layers.length > 0)
        diagnose_warning(
            importer->diagnostics, map->place,
            "tiles without a class in %s are scenery, which the game neither draws nor "
            "collides with%s",
            importer->scenery_layers.data,
            importer->has_solid_layer
                ? ""
                : "; call the solid layer \"walls\", or use `pushout convert --walls LAYER`");
    text_free(&names);
}
