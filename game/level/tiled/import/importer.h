// The state and helpers that the steps of an import share. Positions are in tiles from Tiled's
// origin, as doubles: an infinite map may lie far from it, and is moved to the level's own origin
// only when it is written.
#pragma once

#include "level/format/blueprint.h"
#include "level/level.h"
#include "level/tiled/import/map_files.h"
#include "level/tiled/import/options.h"
#include "level/tiled/import/values.h"

// Tiled saves six digits, so a property may hold a more exact value than the drawing does.
#define ROUNDING_TILES 0.005

// Where in the map a line of the level comes from.
typedef struct {
    Place place;
    int object_id; // Tiled's, or 0
} LineOrigin;

typedef struct {
    Thing thing; // without x and y
    TiledPoint at;
    LineOrigin origin;
    const XmlNode *links[PROPERTY_COUNT]; // properties that refer to objects, until they are names
    int first_point, point_count;         // of a path
    bool is_sketch; // a line without a class, which is a path only if something follows it
} PlacedThing;

// What a layer inherits from the groups around it.
typedef struct {
    TiledPoint offset, parallax;
    bool solid; // tiles and shapes without a kind are walls
    bool hidden;
} LayerContext;

// The cells of a finite layer, or of one chunk of an infinite one.
typedef struct {
    uint32_t *gids;
    int width, height;
    TiledPoint corner;
    bool solid;
    Place place;
} CellBlock;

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
    PropertyLines definitions, triggers, translations; // properties of the map
    LIST(PlacedThing) things;
    LIST(TiledPoint) points; // of paths
    int placements;          // of things and walls so far, to tell whether a layer affects play
    bool has_start, has_solid_layer;
    Place walls_place;
    Text scenery_layers; // their names, for a message

    StringPool strings;
    StringIndex reported; // see importer_first_time
} Importer;

// importer.c

// The wall flag of a tile. The grid wraps round, so it holds a map of legal size at any position.
bool *importer_wall(const Importer *importer, int x, int y);

// Grows an infinite map to hold that tile. False when the tile is outside the map.
bool importer_include(Importer *importer, double x, double y, Place place);
void importer_add(Importer *importer, PlacedThing placed);
void importer_drop_kindless(Importer *importer); // removes the things whose kind was set to NULL

PropertySet placed_thing_given(const PlacedThing *placed); // with the references not yet resolved

// Counts cells against the limit for the whole map. False after an error, when it is passed.
bool importer_take_cells(Importer *importer, int count, Place place);

// True the first time for each pair, so that a fault of a tile or template is reported once.
bool importer_first_time(Importer *importer, const char *topic, const char *word);

// Reports `faults`, which are about something that has been left out, and empties them. In another
// game's map the errors become warnings. `object_id` may be 0.
void importer_report(Importer *importer, Diagnostics *faults, int object_id);

// Warns of an element that Tiled 1.12 does not write there, and a later version may.
void importer_report_element(Importer *importer, const XmlNode *element);

// The kind that a type or class names. NULL for none; an unknown one is reported, unless it is
// another game's and the object or tile `becomes_wall` without a kind.
const Kind *importer_kind(Importer *importer, const char *name, Place place, bool becomes_wall);

// Adds the object's id to a message, since Tiled shows ids and not lines.
void importer_name_object(Diagnostic *diagnostic, int object_id);

// The thing with its x and y in the level. The map's extent has to be known by then.
Thing importer_thing(const Importer *importer, const PlacedThing *placed);

// map_properties.c

void importer_read_map_properties(Importer *importer);

// The kinds of `base`, and those of the map's `definitions` over them. It may be `broken`.
Schema *importer_read_definitions(Importer *importer, const Defs *base);

// properties.c

// False for an empty value, which is Tiled's way to leave a property unset, and after a fault.
bool importer_read_value(Importer *importer, const XmlNode *property, const LevelField *field,
                         Setting *setting);

// Both warn. The second is for a property that an earlier one of the same owner has set.
void importer_report_unknown(Importer *importer, const XmlNode *property, const char *owner,
                             const char *const *keys, int count);
void importer_report_repeat(Importer *importer, const XmlNode *property);

// Sets the thing's properties from those of an object or a tile. Either may be NULL.
void importer_read_thing_properties(Importer *importer, const XmlNode *object, PlacedThing *placed);
void importer_read_tile_properties(Importer *importer, const TiledTile *tile, PlacedThing *placed);

// Turns `facing` as the flip flags in `gid` and then `degrees` turn the picture.
void tiled_turn_thing(Thing *thing, uint32_t gid, double degrees);

// layers.c, painted.c, objects.c, links.c, paths.c, project.c and start.c

void importer_read_layers(Importer *importer);

// Returns whether the block has scenery: tiles that are neither floor, wall nor a kind.
bool importer_place_cells(Importer *importer, const CellBlock *block);
void importer_report_tile_shapes(Importer *importer, const TiledTile *tile); // takes NULL

void importer_read_object(Importer *importer, const XmlNode *element, LayerContext layer);

// Turns each reference to an object into its name, and gives one to an object that has none
// and needs one.
void importer_resolve_links(Importer *importer);

// Gives each path its `points`, once the links are resolved. That settles the map's extent.
void importer_finish_paths(Importer *importer);

// Warns of values that Tiled shows but keeps in its project file, and not in the map.
void importer_check_project(Importer *importer);

void importer_drop_blocked_start(Importer *importer);
void importer_pick_start(Importer *importer);

// listing.c

// Writes the level's text and compiles it, with messages and lines that refer to the map. NULL
// after errors.
Level *importer_compile(Importer *importer, Text *source);
