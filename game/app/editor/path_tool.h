// The Path tool. A new path is a draft until it is finished, and is then added as one edit.
#pragma once

#include "app/editor/state.h"

// A press of the left button. It adds to the draft, or takes hold of a corner or a line.
DragType path_tool_press(EditorScreen *screen);

// Takes hold of a corner of a selected path, for the Select tool.
bool path_tool_grab_selected(EditorScreen *screen);
void path_tool_release(EditorScreen *screen);

// Finishes the draft, or else removes the corner under the pointer. False when there is neither.
bool path_tool_press_right(EditorScreen *screen);

// Both return false when there is no draft. A draft of one point is dropped.
bool path_tool_finish(EditorScreen *screen);
bool path_tool_take_back(EditorScreen *screen); // its last point

void path_tool_draw(EditorScreen *screen);
