// Reads the files that a map is made of, each once: the map, its tilesets and its templates.
#pragma once

#include <stdint.h>

#include "base/os/file.h"
#include "base/string_index.h"
#include "level/tiled/import/options.h"
#include "level/tiled/import/tileset.h"

typedef struct {
    uint32_t first_gid;
    const Tileset *tileset;
} TilesetUse;

// A map or a template, with the tilesets that its tile ids refer to.
typedef struct {
    XmlNode *root; // NULL when it could not be read
    LIST(TilesetUse) uses;
} TiledFile;

typedef struct {
    Diagnostics *diagnostics;
    bool sealed;
    const PathList *loose; // see ImportOptions
    char *map_path;        // what its references start from
    size_t bytes_left;
    int elements_left;
    PathList paths;
    LIST(TiledFile *) parsed; // one for each path
    LIST(Tileset *) tilesets;
    StringIndex index; // of the paths
} MapFiles;

// Reads the map and its tilesets, and returns the map. NULL after errors. Free the files either
// way.
const TiledFile *map_files_open(MapFiles *files, const char *path, const char *bytes, size_t size,
                                ImportOptions options, Diagnostics *diagnostics);
void map_files_free(MapFiles *files);

// The file that the object's `template` names. NULL when it names none, or after an error.
const TiledFile *map_files_template(MapFiles *files, const XmlNode *object);

// Both ignore the flip flags, and give NULL when there is none.
const Tileset *map_files_tileset(const TiledFile *file, uint32_t gid);
const TiledTile *map_files_tile(const TiledFile *file, uint32_t gid);

// Adds an error and returns true for a tile of this game's tileset that the tileset no longer has.
bool map_files_tile_is_gone(const TiledFile *file, uint32_t gid, Place place,
                            Diagnostics *diagnostics);
