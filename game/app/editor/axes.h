// Shows the axes of symmetry on the map, with a handle on each by which it is dragged.
#pragma once

#include "app/editor/state.h"

bool tool_uses_symmetry(EditorTool tool);

void axes_draw(EditorScreen *screen);

// Takes hold of the handle under the pointer, if there is one.
bool axes_grab(EditorScreen *screen);

// Moves the axes to the pointer, in the directions where `along` is not zero.
void axes_move_to_pointer(EditorScreen *screen, Vec2 along);
