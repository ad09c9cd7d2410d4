// Finds every fault in a pack's sprites, rigs, scenery, sounds, music and translations. It needs no
// display and no sound card.
#pragma once

#include "base/search_path.h"
#include "content/defs.h"

// Checks the pack of the search path, or without one the assets themselves. `defs` are those in
// force with it, or NULL when they have errors.
void art_check(SearchPath search, const Defs *defs, Diagnostics *diagnostics);
