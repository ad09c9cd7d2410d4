// The state and helpers that the steps of an import share. Positions are in tiles from Tiled's
// origin, as doubles: an infinite map may lie far from it, and is moved to the level's own origin
// only when it is written.
#pragma once

#include "level/format/blueprint.h"
#include "level/level.h"
#include "level/tiled/import/map_files.h"
#include "level/tiled/import/options.h"

typedef struct {
    double x, y;
} TiledPoint;

// Where in the map a line of the level comes from.
typedef struct {
    Place place;
    int object_id; // Tiled's, or 0
} LineOrigin;

typedef struct {
    Thing thing; // without x and y
    TiledPoint at;
    LineOrigin origin;
} PlacedThing;

// What a layer inherits from the groups around it.
typedef struct {
    TiledPoint offset;
    bool solid; // tiles and shapes without a kind are walls
} LayerContext;

typedef struct {
    const Schema *schema;
    ImportOptions options;
    Diagnostics *diagnostics;
    MapFiles files;
    const TiledFile *map;
    TiledPoint tile_size; // in pixels
    bool infinite;

    int left, top, right, bottom; // the map's extent; an infinite one grows with what it holds
    bool *walls;                  // see importer_wall
    int cells_left;
    bool past_limit; // a limit was exceeded and reported, so the rest of the map is skipped

    HeaderValue header[HEADER_KEY_COUNT];
    const XmlNode *definitions, *triggers, *translations; // properties of the map, or NULL
    LIST(PlacedThing) things;
    bool has_start, has_solid_layer;
    Place walls_place;
    Text scenery_layers; // their names, for a message

    StringPool strings;
    StringIndex reported; // see importer_first_time
} Importer;

// The level's text, and the origin of each of its lines.
typedef struct {
    Text text;
    LIST(LineOrigin) origins;
} Listing;

// importer.c

// The wall flag of a tile. The grid wraps round, so it holds a map of legal size at any position.
bool *importer_wall(const Importer *importer, int x, int y);

// Grows an infinite map to hold that tile. False when the tile is outside the map.
bool importer_include(Importer *importer, double x, double y, Place place);
void importer_add(Importer *importer, PlacedThing placed);

// True the first time for each pair, so that a fault of a tile or template is reported once.
bool importer_first_time(Importer *importer, const char *topic, const char *word);

// The kind that a type or class names. NULL for none; an unknown one is reported.
const Kind *importer_kind(Importer *importer, const char *name, Place place);

// Adds the object's id to a message, since Tiled shows ids and not lines.
void importer_name_object(Diagnostic *diagnostic, int object_id);

// The thing with its x and y in the level. The map's extent has to be known by then.
Thing importer_thing(const Importer *importer, const PlacedThing *placed);

// properties.c

const char *tiled_property_value(const XmlNode *property);
const char *tiled_class_of(const XmlNode *node); // its `type` or `class`; "" when it has none
void importer_read_map_properties(Importer *importer);

// The kinds of `base`, and those of the map's `definitions` over them. It may be `broken`.
Schema *importer_read_definitions(Importer *importer, const Defs *base);

// Sets the thing's properties from a <properties> element, which may be NULL.
void importer_read_thing_properties(Importer *importer, const XmlNode *properties, Thing *thing);

// Turns `facing` as the flip flags in `gid` and then `degrees` turn the picture.
void tiled_turn_thing(Thing *thing, uint32_t gid, double degrees);

// layers.c, objects.c and start.c

void importer_read_layers(Importer *importer);
void importer_read_object(Importer *importer, const XmlNode *element, LayerContext layer);
void importer_drop_blocked_start(Importer *importer);
void importer_pick_start(Importer *importer);

// listing.c

// With `compact`, a thing that has a map character is drawn in the map. Without it every thing has
// a line to itself, so that a message about it can be traced back, and the definitions are left
// out, since the schema has them.
Listing listing_write(const Importer *importer, bool compact);
void listing_free(Listing *listing);

// Compiles the listing, with messages and lines that refer to the map. NULL after errors.
Level *listing_compile(const Listing *listing, const Importer *importer);
