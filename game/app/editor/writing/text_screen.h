// The screen on which a long text of a level is written, beside the way that a player will see it.
#pragma once

#include "app/editor/state.h"
#include "editor/text_edit.h"

// Opens it over the editor. With nothing selected, TEXT_IN_SELECTION means the thing in hand.
void text_screen_open(EditorScreen *editor, TextPlace place, const char *title);
