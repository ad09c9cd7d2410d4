// Finds every fault in a pack's sprites, rigs, scenery, sounds, music and translations. It needs no
// display and no sound card.
#pragma once

#include "base/search_path.h"
#include "level/level.h"

// Checks the pack of the search path, or without one the assets themselves. `defs` are those in
// force with it, or NULL when they have errors.
void art_check(SearchPath search, const Defs *defs, Diagnostics *diagnostics);

// Warns when the music that the level at `path` asks for is missing.
void art_check_level(SearchPath search, const Level *level, const char *path,
                     Diagnostics *diagnostics);
