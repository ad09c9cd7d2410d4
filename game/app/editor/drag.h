// Mouse clicks and drags on the map. A paint or erase stroke is applied as it goes and undone as
// one edit. Every other drag changes the level only when the button is released.
#pragma once

#include "app/editor/state.h"

// Returns whether the event was used.
bool drag_handle_event(EditorScreen *screen, const SDL_Event *event);

// Applies the cells that the stroke has crossed since the last call.
void drag_flush(EditorScreen *screen);

// Ends the drag. A stroke keeps what it has painted, and any other drag changes nothing.
void drag_cancel(EditorScreen *screen);
