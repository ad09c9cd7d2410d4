// The score table of the campaign in force, on the chosen difficulty.
#pragma once

#include "app/app.h"

void best_runs_open(App *app);
