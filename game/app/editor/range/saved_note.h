// Tells the maker where a save has put the sections.
#pragma once

#include "app/editor/range/state.h"

// Call it after the plan was carried out, and before the next plan is made.
void range_show_saved_note(RangeScreen *range);
