// Watches the assets and the pack in force, reloads those that change, and shows why a saved file
// did not load.
#pragma once

#include "app/app.h"

// Call it again when another pack is in force.
void live_start(App *app);
void live_stop(App *app);

// Frees the definitions and packs that were replaced. Call it only when no screen points at them.
void live_free_retired(App *app);

// Reloads what was saved since the last call.
void live_update(App *app, double seconds);
void live_draw_problems(App *app);

// Shows the first warning. One that stands is shown once, and not at every save.
void live_show_warning(App *app, const Diagnostics *diagnostics);
