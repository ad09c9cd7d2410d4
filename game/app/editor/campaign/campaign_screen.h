// The screen that arranges the levels of the pack that the editor's level lies in.
#pragma once

#include "app/editor/state.h"

// True when the level lies in the folder of the pack in force.
bool campaign_screen_can_open(const EditorScreen *editor);
void campaign_screen_open(EditorScreen *editor);
