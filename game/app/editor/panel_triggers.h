// The panel's tab for triggers. Each shows as its line of text, and the open one also as editable
// fields.
#pragma once

#include "app/editor/state.h"

void panel_triggers(EditorScreen *screen);
