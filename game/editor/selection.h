// Selects things and edits the selection. Positions are in world units, and offsets are in tiles. A
// function that edits the text returns whether it changed.
#pragma once

#include "editor/paint.h"

enum { NO_THING = -1 };

// The smallest thing within `slack` of the point. A light is picked by its middle.
int selection_pick(const Editor *editor, Vec2 point, float slack);

void selection_clear(Editor *editor);

// Adds the things whose centres are in the box, and with `walls` the map's walls there too.
void selection_add_box(Editor *editor, Aabb box, bool walls);

int selection_count(const Editor *editor); // of things
int selection_first(const Editor *editor); // or NO_THING
bool selection_is_empty(const Editor *editor);

bool selection_move(Editor *editor, Vec2 offset);
bool selection_resize(Editor *editor, int index, Aabb box);
bool selection_turn(Editor *editor, float degrees);
bool selection_delete(Editor *editor);

// Sets the property on each selected thing that takes it. NULL removes it, unless it is required.
bool selection_set(Editor *editor, Property property, const Setting *setting);

// The clipboard is level text, so it can be pasted into a text editor, and from one.
void selection_copy(const Editor *editor, Text *clipboard);
bool selection_paste(Editor *editor, const char *clipboard, MapCell corner);

// The top left tile of all that is selected.
MapCell selection_corner(const Editor *editor);
