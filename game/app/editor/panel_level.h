// The panel's tab for the level as a whole: its header, its file name and the size of its map.
#pragma once

#include "app/editor/state.h"

void panel_level(EditorScreen *screen);
