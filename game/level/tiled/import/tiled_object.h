// One of Tiled's objects as Tiled sees it: what it lacks comes from its template, and its size may
// come from its tile.
#pragma once

#include "level/tiled/import/importer.h"

typedef enum {
    FORM_ELLIPSE,
    FORM_CAPSULE,
    FORM_POINT,
    FORM_POLYGON,
    FORM_POLYLINE,
    FORM_TEXT,
    FORM_RECTANGLE, // or a tile
} ObjectForm;

typedef struct {
    const XmlNode *own, *inherited; // the second is the template's object, or NULL
    const TiledFile *file;          // whose tilesets `gid` refers to
    uint32_t gid;
    const Tileset *tileset;
    const TiledTile *tile;
    TiledPoint origin; // its x and y, which never come from the template
    double degrees;
    ObjectForm form;
    const XmlNode *form_node; // NULL for a rectangle
} TiledObject;

// Where Tiled draws an object, in tiles. A point has no size.
typedef struct {
    TiledPoint centre, size;
    double degrees;
} ObjectBounds;

// False after an error, when its template cannot be read.
bool tiled_object_read(TiledObject *object, Importer *importer, const XmlNode *element);

const char *tiled_object_name(const TiledObject *object);
const char *tiled_object_class(const TiledObject *object); // its own, its template's or its tile's
bool tiled_object_is_hidden(const TiledObject *object, Diagnostics *diagnostics);
ObjectBounds tiled_object_bounds(const TiledObject *object, Importer *importer, LayerContext layer);

// The point of the map, in tiles, that is `arm` pixels from the object's x and y before it turns.
TiledPoint tiled_object_point(const TiledObject *object, const Importer *importer,
                              LayerContext layer, TiledPoint arm);

// In paths.c. `placed` has its properties, and the object is a line.
void importer_add_path(Importer *importer, const TiledObject *object, LayerContext layer,
                       PlacedThing placed);

static inline bool tiled_object_is_line(const TiledObject *object) {
    return object->form == FORM_POLYGON || object->form == FORM_POLYLINE;
}
