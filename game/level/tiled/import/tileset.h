// What a tileset says about its tiles, and where Tiled draws their pictures. Sizes are in pixels.
#pragma once

#include <stdint.h>

#include "level/tiled/xml.h"

typedef struct {
    double x, y;
} TiledPoint;

typedef struct {
    TiledPoint centre, size;
} TiledBox;

// A <tile> element. A tile without a class, properties or a picture of its own usually has none.
typedef struct {
    int id, order; // the order is that of the file
    const XmlNode *node;
    const char *class_name; // "" when it has none
    TiledPoint size;        // of its own picture, or zero
    bool has_properties, has_collision_shapes;
} TiledTile;

typedef struct {
    const XmlNode *node;
    LIST(TiledTile) tiles; // by id
    TiledPoint tile_size;  // zero when it gives none
    TiledPoint offset;
    TiledPoint anchor; // the point of a tile object that its x and y give, as fractions of its size
    bool fits_grid;    // painted tiles are drawn at the size of a cell
    bool keeps_aspect; // a picture is not stretched, but centred in its frame
    bool is_ours;      // this game wrote it
} Tileset;

Tileset *tileset_create(const XmlNode *node, Diagnostics *diagnostics);
void tileset_free(Tileset *tileset);

const TiledTile *tileset_find(const Tileset *tileset, int id); // or NULL

// Both take NULL for the tile or the tileset. The size is zero when nothing gives one.
TiledPoint tileset_picture_size(const Tileset *tileset, const TiledTile *tile);
TiledBox tileset_draw(const Tileset *tileset, const TiledTile *tile, uint32_t gid, TiledBox frame);

TiledPoint tiled_read_pair(const XmlNode *node, const char *x, const char *y,
                           Diagnostics *diagnostics);
const char *tiled_class_of(const XmlNode *node); // its `type` or `class`; "" when it has none
