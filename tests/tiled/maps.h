// Small maps written in place, imported with the game's definitions.
#pragma once

#include "level/tiled/import.h"

#define MAP_4X3 "<map orientation='orthogonal' width='4' height='3' tilewidth='16' tileheight='16'>"
#define START "<objectgroup><object type='start' x='24' y='24'/></objectgroup>"

#define OBJECTS(xml) "<objectgroup>" xml "</objectgroup>"
#define PROPERTIES(xml) "<properties>" xml "</properties>"
#define PROPERTY(name, value) PROPERTIES("<property name='" name "' value='" value "'/>")
#define LINK(name, id) PROPERTIES("<property name='" name "' type='object' value='" id "'/>")
#define THINGS "<tileset firstgid='10' source='parts/things.tsx'/>"

typedef struct {
    const char *xml, *expected;
} Case;

const Defs *maps_defs(void);

// Both keep their result until the next call. The first gives the level's text, or "" after errors.
const char *maps_import(const char *xml, ImportOptions options);
const char *maps_messages(void);

// Imports a 4 x 3 map of 16-pixel tiles with a start and this inside it.
const char *maps_import_body(const char *body);

// Each case is such a body. The first wants no message, and `expected` in the level. The second
// wants it in the messages.
void maps_assert_levels(const Case *cases, int count);
void maps_assert_messages(const Case *cases, int count);

// Imports JSON that is written with ' for each ".
const char *maps_import_json(const char *json);
