// Paints the tiles of a Tiled tileset with the game's own renderer, without a window.
#pragma once

#include "level/tiled/swatches.h"

// Every kind and piece of scenery, with the floor and walls of `theme`. `names` keeps the names of
// the scenery for as long as the swatches need them. False after errors; free both either way.
bool swatches_paint(Swatches *swatches, StringPool *names, const Schema *schema, ThemeId theme,
                    const char *assets, Diagnostics *diagnostics);
