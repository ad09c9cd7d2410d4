// Links two things. A plate, an area, a pickup, a find or a death opens a gate, spawns a wave, or
// starts or stops machinery. An enemy or a wall follows a path, and a teleporter leads to a place.
#pragma once

#include "editor/editor.h"

// Both are indices of things, and either is given a name if it needs one. When the target of a
// trigger, or the follower of a path, is selected, the whole selection is linked. False when the
// two cannot be linked.
bool editor_link(Editor *editor, int source, int target);

// The rect of the map's wall that this tile belongs to, if that stands free, or else the one tile.
// Empty where there is no wall.
TileRect wall_block_at(const Blueprint *map, MapCell cell);

// Takes that block out of the map, and has it follow the path.
bool editor_link_wall(Editor *editor, MapCell cell, int path);
