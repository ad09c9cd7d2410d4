// One version of the level that is being edited.
#pragma once

#include "level/format/edit.h"
#include "level/tiles.h"

// Everything that is parsed from one version of the bytes, and the selection within it.
typedef struct {
    Document document;
    Blueprint blueprint;
    Level *level;
    ThingList things; // those placed by map characters, then the blueprint's, which point here
    int map_things;
    bool *selected;  // by thing
    TileRect region; // the map's walls in this rect are selected too; may be empty
    Diagnostics problems;
    bool playable; // it parsed without errors, so it can be played
    bool checked;  // `problems` includes those that editor_check finds
} ParsedLevel;

void parsed_level_free(ParsedLevel *parsed);

// The tiles taken up by a thing that a map character placed.
TileRect parsed_level_tiles_of(const ParsedLevel *parsed, int index);

// Where on the map a problem is. False when it has no such place.
bool parsed_level_locate(const ParsedLevel *parsed, const Diagnostic *problem, Shape *shape);

// What a thing is known by from one version to the next.
typedef struct {
    const char *kind;
    Vec2 position;
} ThingKey;

typedef LIST(ThingKey) ThingKeys;

ThingKey thing_key(const Thing *thing);

// Selects the things with these keys, and no others.
void parsed_level_select(ParsedLevel *parsed, const ThingKey *keys, int count);

// A copy of the selection, with a bit for each thing. It fits any version of the same bytes.
typedef struct {
    uint8_t *bits;
    int count;
    TileRect region;
} SelectionMark;

// Replaces what `mark` held. A zeroed one is empty.
void selection_mark(SelectionMark *mark, const ParsedLevel *parsed);
bool selection_mark_matches(const SelectionMark *mark, const ParsedLevel *parsed);
// Does nothing when new definitions have changed the number of things.
void selection_mark_restore(const SelectionMark *mark, ParsedLevel *parsed);
void selection_mark_free(SelectionMark *mark);
