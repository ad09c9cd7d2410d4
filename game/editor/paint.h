// Paints and places things on the map. A brush is a thing without a position, and a brush without a
// kind paints floor. Painting writes map characters, and adds to the legend as needed. Each edit
// is repeated by the editor's symmetry, and returns whether the text changed.
#pragma once

#include "editor/editor.h"

typedef LIST(MapCell) MapCellList;

// True when its kind requires the property, and it is not given.
static inline bool thing_lacks(const Thing *thing, Property property) {
    return (thing->kind->required & ~thing->given & PROPERTY_BIT(property)) != 0;
}

// A brush of this kind, with a value for each required property.
Thing brush_for(const Editor *editor, const Kind *kind);

// The brush itself, or after the definitions have changed, one of its kind's namesake or of wall.
// Call this before editor_free_retired.
Thing brush_renewed(const Editor *editor, const Thing *brush);

// True for a kind that lies over other things or needs a path of its own, and so is placed as an
// object rather than painted.
bool brush_is_overlay(const Thing *brush);

// The brush as a thing whose centre is `at`, in tiles.
Thing brush_at(const Editor *editor, const Thing *brush, Vec2 at);

// Where the editor's symmetry repeats this brush. A level has one start, so that is never repeated.
Images brush_images(const Editor *editor, const Thing *brush);

// Adds the cells of a line, without diagonal gaps and without `from`.
void cells_add_line(MapCellList *cells, MapCell from, MapCell to);

bool paint_cells(Editor *editor, const Thing *brush, const MapCell *cells, int count);
bool paint_rect(Editor *editor, const Thing *brush, TileRect rect, bool outline);
bool paint_fill(Editor *editor, const Thing *brush, MapCell from);

// Clears the cells, and removes the objects whose centres are in them.
bool paint_erase(Editor *editor, const MapCell *cells, int count);

// Adds a line to [objects] and selects it. `at` is its centre, in tiles.
bool paint_place(Editor *editor, const Thing *brush, Vec2 at);
bool paint_add(Editor *editor, const Thing *thing); // the same for one that has its place

typedef struct {
    int left, top, right, bottom;
} Margins;

// Adds that many tiles at each side, or removes them for a negative margin. A side that is all wall
// stays at the edge.
bool paint_resize_map(Editor *editor, Margins margins);
