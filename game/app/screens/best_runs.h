// The score tables of a mode, solo and co-op, from whose rows a run is raced or watched.
#pragma once

#include "app/app.h"

void best_runs_open(App *app, Mode mode); // in the pack in force
