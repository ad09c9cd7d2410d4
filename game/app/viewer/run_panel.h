// What the viewer shows of a whole run: which level this is, and what was chosen before it.
#pragma once

#include "app/viewer/viewer.h"

// Such as "Depth 4". `index` is among the viewer's levels.
Phrase run_panel_level_name(const App *app, const Viewer *viewer, int index);

// It shows for a level's first seconds, and while the replay is paused.
void run_panel_draw(App *app, const Viewer *viewer);
