// The range: a room in which one enemy performs its attacks, beside the text that defines them.
// Each edit takes effect as it is typed.
#pragma once

#include "app/editor/state.h"

// Opens over the editor, whose level it may change. Returns false when it has reported an error.
bool range_open(EditorScreen *editor_screen, const char *enemy);
