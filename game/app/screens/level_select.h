// The levels of the campaign in force, by zone, on the chosen difficulty.
#pragma once

#include "app/app.h"

// Reports an error, and opens nothing, when the campaign has no levels.
void level_select_open(App *app);

// The level that the campaign in force goes on with, on the chosen difficulty: that of its saved
// run, or else the first that has not been won. When all have been, it starts again.
int campaign_next_stage(const App *app);

// Plays that level at once.
void campaign_go_on(App *app);
