// The palette, which shows every kind with its sprite and sets the brush.
#pragma once

#include "app/editor/state.h"

// Call it once, before the first palette_run.
void palette_count_shipped(EditorScreen *screen);

void palette_run(EditorScreen *screen, Aabb area);
void palette_draw_icon(EditorScreen *screen, const Thing *thing, Aabb box);
