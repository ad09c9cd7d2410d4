// This module paints the tiles of a Tiled tileset with the game's own renderer, without a window.
#pragma once

#include "base/search_path.h"
#include "level/tiled/swatches.h"

// Paints every kind and every piece of scenery, with the floor and walls of `theme`. `names` owns
// the names of the scenery and must outlive the swatches. Returns false after errors. Free
// `swatches` and `names` in either case.
bool swatches_paint(Swatches *swatches, StringPool *names, const Schema *schema, int theme,
                    SearchPath search, Diagnostics *diagnostics);
