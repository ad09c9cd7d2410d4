// The range's buttons: those for the text above, and those for the room below it.
#pragma once

#include "app/editor/range/state.h"

#define RANGE_CONTROLS_HEIGHT 138.0f

void range_run_top_bar(RangeScreen *range, Aabb area);
void range_run_controls(RangeScreen *range, Aabb area);
