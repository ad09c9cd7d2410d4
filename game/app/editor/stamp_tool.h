// The stamps in the editor: their shelf in the palette, their panel, and their preview on the map.
#pragma once

#include "app/editor/state.h"

// Reads the user's stamps, if they have not been read with the kinds now in force.
void stamp_tool_sync(EditorScreen *screen);

// The stamp that the Stamp tool would place, or NULL.
const Stamp *stamp_in_hand(const EditorScreen *screen);

// Keeps the selection as a stamp, and takes that in hand.
void stamp_tool_keep(EditorScreen *screen);
void stamp_tool_place(EditorScreen *screen);
void stamp_tool_ask_removal(EditorScreen *screen); // runs the dialog

// Call these two inside a list.
void stamp_tool_run_shelf(EditorScreen *screen);
void stamp_tool_run_panel(EditorScreen *screen);

void stamp_tool_draw_preview(EditorScreen *screen); // under the map's lens
