// The editor's keyboard shortcuts.
#pragma once

#include "app/editor/state.h"

// Returns whether the key was used.
bool shortcuts_handle_key(EditorScreen *screen, const SDL_KeyboardEvent *event, InputResult news);

// Call this instead while a text field has the keyboard. Only Ctrl+S works then.
void shortcuts_handle_key_in_field(EditorScreen *screen, const SDL_KeyboardEvent *event);
