// Moves, turns, mirrors and pastes the selection. Until something else is edited or selected, it
// floats: the walls that it covered come back when it moves on. Each function returns whether the
// text changed, and may call editor_trim_retired.
#pragma once

#include "editor/selection.h"

// The offset is in tiles. A selection with walls moves by whole ones.
bool selection_move(Editor *editor, Vec2 offset);

// Turns or mirrors all of it about its middle, and slides it back if that leaves the map.
bool selection_orient(Editor *editor, Orientation orientation);

// False when its walls, once turned, would be wider or higher than the map.
bool selection_has_room(const Editor *editor, Orientation orientation);

// Pastes level text. A line with an error is left out, and the first goes to `editor->refusal`.
bool selection_paste(Editor *editor, const char *clipboard, MapCell corner);

// Sets `editor->keeps_walls`, and puts a floating selection down again by it.
bool selection_keep_walls(Editor *editor, bool keeps_walls);
