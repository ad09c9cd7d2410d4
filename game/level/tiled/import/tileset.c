#include "level/tiled/import/tileset.h"

#include <math.h>
#include <string.h>

#include "base/math/scalar.h"
#include "base/text/value.h"
#include "level/tiled/cells.h"
#include "level/tiled/tile_numbers.h"

const char *tiled_class_of(const XmlNode *node) {
    const char *type = xml_text(node, "type", "");
    return *type ? type : xml_text(node, "class", "");
}

// The first of `choices` stands for an attribute that is missing.
static int read_choice(const XmlNode *node, const char *attribute, const char *const *choices,
                       int count, Diagnostics *diagnostics) {
    const char *text = xml_text(node, attribute, "");
    int choice = 0;
    if (*text)
        value_choice((Value){attribute, text, node->place}, choices, count, &choice, diagnostics);
    return choice;
}

static TiledPoint read_anchor(const XmlNode *node, Diagnostics *diagnostics) {
    static const char *const ALIGNMENTS[] = {"unspecified", "topleft",    "top",   "topright",
                                             "left",        "center",     "right", "bottomleft",
                                             "bottom",      "bottomright"};
    const int choice =
        read_choice(node, "objectalignment", ALIGNMENTS, COUNT_OF(ALIGNMENTS), diagnostics);
    const int column = (choice - 1) % 3, row = (choice - 1) / 3;
    return choice == 0 ? (TiledPoint){0, 1} : (TiledPoint){column / 2.0, row / 2.0};
}

TiledPoint tiled_read_pair(const XmlNode *node, const char *x, const char *y,
                           Diagnostics *diagnostics) {
    TiledPoint pair;
    pair.x = xml_number(node, x, 0, diagnostics);
    pair.y = xml_number(node, y, 0, diagnostics);
    return pair;
}

static bool is_size(TiledPoint size) {
    return size.x >= 1 && size.y >= 1;
}

static TiledTile read_tile(const XmlNode *node, Diagnostics *diagnostics) {
    TiledTile tile = {
        .id = xml_int(node, "id", 0, 0, GID_TILE_MASK, diagnostics),
        .node = node,
        .class_name = tiled_class_of(node),
        .has_properties = xml_child(xml_child(node, "properties"), "property") != NULL,
        .has_collision_shapes = xml_child(xml_child(node, "objectgroup"), "object") != NULL,
    };
    tile.size = tiled_read_pair(node, "width", "height", diagnostics); // of a part of its picture
    if (!is_size(tile.size))
        tile.size = tiled_read_pair(xml_child(node, "image"), "width", "height", diagnostics);
    return tile;
}

static int compare_tiles(const void *first, const void *second) {
    const TiledTile *a = first, *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

// Of several tiles with one id the last stays, whatever order the C library's qsort leaves them in.
static void sort_tiles(Tileset *tileset) {
    TiledTile *tiles = tileset->tiles.items;
    if (tileset->tiles.count < 2)
        return;
    qsort(tiles, (size_t)tileset->tiles.count, sizeof *tiles, compare_tiles);
    int last = 0;
    for (int i = 1; i < tileset->tiles.count; i++)
        if (tiles[i].id != tiles[last].id)
            tiles[++last] = tiles[i];
        else if (tiles[i].order > tiles[last].order)
            tiles[last] = tiles[i];
    tileset->tiles.count = last + 1;
}

Tileset *tileset_create(const XmlNode *node, Diagnostics *diagnostics) {
    static const char *const RENDER_SIZES[] = {"tile", "grid"};
    static const char *const FILL_MODES[] = {"stretch", "preserve-aspect-fit"};
    Tileset *tileset = NEW(Tileset);
    tileset->node = node;
    tileset->tile_size = tiled_read_pair(node, "tilewidth", "tileheight", diagnostics);
    tileset->offset = tiled_read_pair(xml_child(node, "tileoffset"), "x", "y", diagnostics);
    tileset->anchor = read_anchor(node, diagnostics);
    tileset->fits_grid = read_choice(node, "tilerendersize", RENDER_SIZES, 2, diagnostics) == 1;
    tileset->keeps_aspect = read_choice(node, "fillmode", FILL_MODES, 2, diagnostics) == 1;
    tileset->is_ours =
        !xml_child(node, "image") && strcmp(xml_text(node, "name", ""), TILESET_NAME) == 0;
    XML_EACH(tile, node, "tile") {
        TiledTile read = read_tile(tile, diagnostics);
        read.order = tileset->tiles.count;
        LIST_PUSH(&tileset->tiles, read);
    }
    sort_tiles(tileset);
    const XmlNode *property = xml_child(xml_child(node, "properties"), "property");
    if (property)
        diagnose_warning(diagnostics, property->place,
                         "the properties of a tileset are left out; set them on its tiles");
    return tileset;
}

void tileset_free(Tileset *tileset) {
    free(tileset->tiles.items);
    free(tileset);
}

const TiledTile *tileset_find(const Tileset *tileset, int id) {
    const TiledTile key = {.id = id};
    if (tileset->tiles.count == 0)
        return NULL;
    return bsearch(&key, tileset->tiles.items, (size_t)tileset->tiles.count, sizeof key,
                   compare_tiles);
}

TiledPoint tileset_picture_size(const Tileset *tileset, const TiledTile *tile) {
    if (tile && is_size(tile->size))
        return tile->size;
    return tileset && is_size(tileset->tile_size) ? tileset->tile_size : (TiledPoint){0, 0};
}

// The offset grows with the picture, but no flip mirrors it. The diagonal flip swaps the sides and
// keeps the frame's bottom left corner in place.
TiledBox tileset_draw(const Tileset *tileset, const TiledTile *tile, uint32_t gid, TiledBox frame) {
    const TiledPoint natural = tileset_picture_size(tileset, tile);
    TiledPoint scale = {1, 1};
    TiledBox box = frame;
    if (is_size(natural))
        scale = (TiledPoint){frame.size.x / natural.x, frame.size.y / natural.y};
    if (tileset && tileset->keeps_aspect && scale.x != scale.y) {
        scale.x = scale.y = fmin(scale.x, scale.y);
        box.size = (TiledPoint){natural.x * scale.x, natural.y * scale.y};
    }
    if (tileset) {
        box.centre.x += tileset->offset.x * scale.x;
        box.centre.y += tileset->offset.y * scale.y;
    }
    if (!(gid & GID_FLIP_DIAGONAL))
        return box;
    const double shift = (frame.size.y - frame.size.x) / 2;
    return (TiledBox){{box.centre.x + shift, box.centre.y + shift}, {box.size.y, box.size.x}};
}
