// Paints and places things on the map. A brush is a thing without a position, and a brush without a
// kind paints floor. Painting writes map characters, and adds to the legend as needed. Each edit
// returns whether the text changed.
#pragma once

#include "editor/editor.h"

typedef struct {
    int x, y;
} MapCell;

typedef LIST(MapCell) MapCellList;

// A brush of this kind, with a value for each required property.
Thing brush_for(const Editor *editor, const Kind *kind);

// The brush itself, or after the definitions have changed, one of its kind's namesake or of wall.
// Call this before editor_free_retired.
Thing brush_renewed(const Editor *editor, const Thing *brush);

// True for a kind that lies over other things, and so is placed as an object rather than painted.
bool brush_is_overlay(const Thing *brush);

// Adds the cells of a line, without diagonal gaps and without `from`.
void cells_add_line(MapCellList *cells, MapCell from, MapCell to);

bool paint_cells(Editor *editor, const Thing *brush, const MapCell *cells, int count);
bool paint_rect(Editor *editor, const Thing *brush, TileRect rect, bool outline);
bool paint_fill(Editor *editor, const Thing *brush, MapCell from);

// Clears the cells, and removes the objects whose centres are in them.
bool paint_erase(Editor *editor, const MapCell *cells, int count);

// Adds a line to [objects] and selects it. `at` is its centre, in tiles.
bool paint_place(Editor *editor, const Thing *brush, Vec2 at);

typedef struct {
    int left, top, right, bottom;
} Margins;

// Adds that many tiles at each side, or removes them for a negative margin. A side that is all wall
// stays at the edge.
bool paint_resize_map(Editor *editor, Margins margins);
