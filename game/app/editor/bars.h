// The editor's tool bar, status line and list of keys.
#pragma once

#include "app/editor/state.h"

#define TOP_BAR_HEIGHT 48.0f

// What is printed on the key in that position.
Label bar_key_at(SDL_Scancode key);

// A button with its key in small print below the label.
UiItem bar_button(Ui *ui, Aabb area, const char *label, const char *key, UiButton button);

// What is being edited, over a line that says whether it is saved.
void bar_title(Ui *ui, Aabb area, const char *title, const char *state, bool unsaved);

void bar_top(EditorScreen *screen, Aabb area);
void bar_status(EditorScreen *screen, Aabb area);
void bar_help(EditorScreen *screen, Aabb area);
