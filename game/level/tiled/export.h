// Writes a level as a Tiled map that imports as the same level, also after Tiled has saved it.
// The tileset and its pictures are inside the file, so it shows the game's art wherever it is
// copied.
#pragma once

#include "level/format/blueprint.h"
#include "level/tiled/swatches.h"

// The blueprint was read from `document`, and the swatches have their numbers. A swatch that was
// not painted becomes a tile without a picture.
void tiled_export(const Document *document, const Blueprint *blueprint, const Swatches *swatches,
                  Text *out);

// The tileset alone, as a .tsx file.
void tiled_export_tileset(const Schema *schema, const Swatches *swatches, Text *out);
