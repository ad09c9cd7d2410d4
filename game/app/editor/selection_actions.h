// What the editor's keys and buttons do with the selection.
#pragma once

#include "app/editor/state.h"

bool action_copy(const EditorScreen *screen); // false when nothing was copied
void action_paste(EditorScreen *screen);
void action_duplicate(EditorScreen *screen);
void action_delete(EditorScreen *screen);

// Both apply to the selection, or without one to the stamp or the kind in hand.
void action_orient(EditorScreen *screen, Orientation orientation);
void action_turn_facings(EditorScreen *screen, float degrees);
