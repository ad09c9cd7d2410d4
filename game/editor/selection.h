// Selects things and edits the selection. Positions are in world units. A function that edits the
// text returns whether it changed.
#pragma once

#include "editor/paint.h"

enum { NO_THING = -1 };

// The smallest thing within `slack` of the point. A light is picked by its middle, and a path by
// its line.
int selection_pick(const Editor *editor, Vec2 point, float slack);

void selection_clear(Editor *editor);

// Adds the things whose centres are in the box, and with `walls` the map's walls there too.
void selection_add_box(Editor *editor, Aabb box, bool walls);

// Selects the map's walls in the part of the rect that lies on the map.
void selection_set_region(Editor *editor, TileRect rect);

// Adds the things that have this name, or are in this wave.
void selection_add_named(Editor *editor, const char *name);

int selection_count(const Editor *editor); // of things
int selection_first(const Editor *editor); // or NO_THING
bool selection_is_empty(const Editor *editor);

bool selection_resize(Editor *editor, int index, Aabb box);
bool selection_turn(Editor *editor, float degrees); // each thing where it is
bool selection_delete(Editor *editor);

// Sets the property on each selected thing that takes it. NULL removes it, unless it is required.
// A new name or wave takes the links of the old one along.
bool selection_set(Editor *editor, Property property, const Setting *setting);

// What the selection takes up, in tiles. That of several things is whole tiles.
Aabb selection_bounds(const Editor *editor);

// The top left tile of all that is selected.
MapCell selection_corner(const Editor *editor);
