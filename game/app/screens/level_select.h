// The levels of the campaign in force, by zone, on the chosen difficulty.
#pragma once

#include "app/app.h"

// Reports an error, and opens nothing, when the campaign has no levels.
void level_select_open(App *app);

// The saved campaign of the pack in force on the chosen difficulty, or NULL.
const RunState *campaign_under_way(const App *app);
