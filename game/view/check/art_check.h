// Finds every fault in a pack's sprites, rigs, scenery, sounds, music and translations. It needs no
// display and no sound card.
#pragma once

#include "base/search_path.h"
#include "level/level.h"

// Checks the pack of the search path, or without one the assets themselves. `defs` are those in
// force with it, or NULL when they have errors.
void art_check(SearchPath search, const Defs *defs, Diagnostics *diagnostics);

// Looks for the music that a level names, and for the art that its own definitions do. `source` is
// its text. No picture or sound is decoded.
void art_check_level(SearchPath search, const Level *level, const char *path, const Text *source,
                     Diagnostics *diagnostics);
