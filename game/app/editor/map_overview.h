// From afar, a crowded map is drawn as one picture with a pixel for each tile. Its sprites would be
// too small to tell apart, and drawing tens of thousands of them takes much time and memory.
#pragma once

#include "app/editor/state.h"

bool level_is_crowded(const Level *level);
bool map_is_overview(const EditorScreen *screen);

// Stands in for scene_draw, and shows the selection too.
Frame map_draw_overview(EditorScreen *screen);
