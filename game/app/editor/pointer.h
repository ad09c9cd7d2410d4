// Works out where the pointer is on the map, and what the current drag covers.
#pragma once

#include "app/editor/state.h"

bool pointer_is_on_map(const EditorScreen *screen);
Vec2 pointer_point(const EditorScreen *screen); // in world units
MapCell pointer_cell(const EditorScreen *screen);
int pointer_thing(const EditorScreen *screen);     // the index of the thing under it, or NO_THING
Vec2 pointer_snapped(const EditorScreen *screen);  // in tiles
Vec2 pointer_offset(const EditorScreen *screen);   // of a move, in tiles
TileRect pointer_rect(const EditorScreen *screen); // of the rectangle tool
Aabb pointer_resized(const EditorScreen *screen);  // the new box of the thing being resized
Aabb box_between(Vec2 a, Vec2 b);

// The selected thing, if it is the only one and has a size. Otherwise NO_THING.
int resizable_thing(const EditorScreen *screen);
