// Small maps written in place, imported with the game's definitions.
#pragma once

#include "level/tiled/import.h"

#define MAP_4X3 "<map orientation='orthogonal' width='4' height='3' tilewidth='16' tileheight='16'>"
#define START "<objectgroup><object type='start' x='24' y='24'/></objectgroup>"

const Defs *maps_defs(void);

// Both keep their result until the next call. The first gives the level's text, or "" after errors.
const char *maps_import(const char *xml, ImportOptions options);
const char *maps_messages(void);

// Imports a 4 x 3 map of 16-pixel tiles with a start and this inside it.
const char *maps_import_body(const char *body);
