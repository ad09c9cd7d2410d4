// The range's text box, with a label on each heading that says where it is saved, and the first
// problem below it.
#pragma once

#include "app/editor/range/state.h"

void range_run_text_panel(RangeScreen *range, Aabb area);

void range_scroll_to_attack(RangeScreen *range, const char *name);

// The first error, or else the text's first warning, or NULL.
const Diagnostic *range_first_problem(const RangeScreen *range);
