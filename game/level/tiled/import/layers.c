// Walks the map's layers, and turns painted tiles into walls and things.
#include <math.h>
#include <string.h>

#include "level/tiled/cells.h"
#include "level/tiled/import/importer.h"
#include "level/tiles.h"

enum { FARTHEST_CHUNK = 1 << 24, LONGEST_LAYER_LIST = 300 };

// The cells of a finite layer, or of one chunk of an infinite one.
typedef struct {
    uint32_t *gids;
    int width, height;
    TiledPoint corner;
    bool solid;
    Place place;
} CellBlock;

// Neighbours mostly hold the same tile, so its meaning is looked up once for the run.
typedef struct {
    uint32_t gid;
    Thing thing; // its kind is NULL for scenery
    bool has_scenery;
} TileMeaning;

static TileMeaning meaning_of(Importer *importer, const CellBlock *block, uint32_t gid) {
    const bool solid = block->solid;
    const TiledTile *tile = map_files_tile(importer->map, gid);
    const char *class = tile ? tiled_class_of(tile->node) : "";
    TileMeaning meaning = {.gid = gid};
    if (string_equal_fold(class, "floor") ||
        map_files_tile_is_gone(importer->map, gid, block->place, importer->diagnostics))
        return meaning;
    meaning.thing.kind = tile ? importer_kind(importer, class, tile->node->place) : NULL;
    meaning.has_scenery = !meaning.thing.kind && !solid;
    if (meaning.thing.kind) {
        importer_read_thing_properties(importer, tile->properties, &meaning.thing);
        tiled_turn_thing(&meaning.thing, gid, 0);
    } else if (solid) {
        meaning.thing.kind = schema_find_kind(importer->schema, CLASS_NAMES[OBJECT_WALL]);
    }
    if (meaning.thing.kind && tile && tile->has_collision_shapes &&
        importer_first_time(importer, "tile", "shapes"))
        diagnose_warning(importer->diagnostics, tile->node->place,
                         "the collision shapes of tiles are not used: a wall fills its tile. Draw "
                         "thinner walls as rectangles of the class wall");
    return meaning;
}

static bool is_whole_tile_wall(const Thing *thing, TiledPoint at) {
    return thing->kind->class == OBJECT_WALL && !thing->given && at.x == floor(at.x) &&
           at.y == floor(at.y);
}

// As in a level's map, neighbouring tiles of a door, pit and the like become one thing. So do the
// walls of a layer that is offset by part of a tile.
static void add_painted_thing(Importer *importer, const CellBlock *block, Thing thing, int x,
                              int y) {
    const bool wall = thing.kind->class == OBJECT_WALL;
    TileRect rect = {x, y, 1, 1};
    if ((wall || thing.kind->merges) && !thing_has(&thing, PROPERTY_W) &&
        !thing_has(&thing, PROPERTY_H))
        rect = tiles_take_rect(block->gids, block->width, block->height, x, y);
    if (rect.width > 1)
        thing_set(&thing, PROPERTY_W, (float)rect.width);
    if (rect.height > 1)
        thing_set(&thing, PROPERTY_H, (float)rect.height);
    const TiledPoint corner = {block->corner.x + x, block->corner.y + y};
    importer_include(importer, ceil(corner.x) + rect.width - 1, ceil(corner.y) + rect.height - 1,
                     block->place);
    const TiledPoint centre = {corner.x + rect.width / 2.0, corner.y + rect.height / 2.0};
    importer_add(importer, (PlacedThing){thing, wall ? corner : centre, {.place = block->place}});
}

// Returns whether the block has scenery: tiles that are neither floor, wall nor a kind.
static bool place_cells(Importer *importer, const CellBlock *block) {
    TileMeaning meaning = {0};
    bool has_scenery = false;
    for (int i = 0; i < block->width * block->height && !importer->past_limit; i++) {
        if ((block->gids[i] & GID_TILE_MASK) == 0)
            continue;
        if (block->gids[i] != meaning.gid)
            meaning = meaning_of(importer, block, block->gids[i]);
        has_scenery |= meaning.has_scenery;
        const int x = i % block->width, y = i / block->width;
        const TiledPoint at = {block->corner.x + x, block->corner.y + y};
        const bool inside = importer_include(importer, at.x, at.y, block->place);
        if (!meaning.thing.kind)
            continue;
        if (!is_whole_tile_wall(&meaning.thing, at)) {
            add_painted_thing(importer, block, meaning.thing, x, y);
        } else if (inside) { // outside the map all is solid anyway
            *importer_wall(importer, (int)at.x, (int)at.y) = true;
            importer->walls_place = block->place;
        }
    }
    return has_scenery;
}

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

static bool take_cells(Importer *importer, const CellBlock *block) {
    importer->cells_left -= block->width * block->height;
    if (importer->cells_left >= 0)
        return true;
    diagnose_error(importer->diagnostics, block->place,
                   "the map's layers hold too many tiles in all; remove or merge some layers");
    importer->past_limit = true;
    return false;
}

// `frame` is the element that has the size: the layer or the chunk. Returns as place_cells does.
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
        !take_cells(importer, &block))
        return false;
    block.gids = NEW_ARRAY(uint32_t, block.width * block.height + 1);
    const bool read = cells_read(data, xml_is(frame, "chunk") ? frame : data, block.gids,
                                 block.width * block.height, diagnostics);
    const bool covers_map =
        !importer->infinite && block.width >= importer->right && block.height >= importer->bottom;
    if (read && covers_map && block.solid && importer->options.walls)
        erase_floor(importer, &block);
    const bool has_scenery = read && place_cells(importer, &block);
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
    const XmlNode *data = xml_child(node, "data");
    // Tiled writes an infinite map in chunks, but other programs may not.
    const bool whole = data && !xml_child(data, "chunk") && !(importer->infinite && is_blank(data));
    bool has_scenery = whole && read_block(importer, data, node, layer);
    const int errors_before = importer->diagnostics->errors;
    XML_EACH(chunk, data, "chunk") {
        if (importer->diagnostics->errors == errors_before)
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

static bool is_layer(const XmlNode *node) {
    return xml_is(node, "layer") || xml_is(node, "objectgroup") || xml_is(node, "group");
}

static void report_layer_properties(Importer *importer, const XmlNode *layer) {
    const XmlNode *property = xml_child(xml_child(layer, "properties"), "property");
    if (property)
        diagnose_warning(
            importer->diagnostics, property->place,
            "the properties of a layer are left out; set them on its objects or tiles");
}

static void read_children(Importer *importer, const XmlNode *parent, LayerContext outer,
                          Text *names) {
    for (const XmlNode *node = parent->first_child; node && !importer->past_limit;
         node = node->next) {
        if (!is_layer(node))
            continue;
        LayerContext layer = outer;
        layer.offset.x +=
            xml_number(node, "offsetx", 0, importer->diagnostics) / importer->tile_size.x;
        layer.offset.y +=
            xml_number(node, "offsety", 0, importer->diagnostics) / importer->tile_size.y;
        layer.solid |= is_named_solid(importer, node);
        importer->has_solid_layer |= layer.solid;
        list_name(names, node);
        report_layer_properties(importer, node);
        if (xml_is(node, "layer"))
            read_tile_layer(importer, node, layer);
        XML_EACH(object, node, "object") {
            if (!importer->past_limit)
                importer_read_object(importer, object, layer);
        }
        read_children(importer, node, layer, names);
    }
}

void importer_read_layers(Importer *importer) {
    const XmlNode *map = importer->map->root;
    Text names = {0};
    read_children(importer, map, (LayerContext){0}, &names);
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
