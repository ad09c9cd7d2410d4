// Numbers the tiles of the tileset. A map stores only these numbers, so a tile's number depends on
// nothing but its name: adding, removing or reordering kinds never changes what an old map means.
#pragma once

#include "level/tiled/swatches.h"

#define TILESET_NAME "pushout"

// The tiles of release 1.0 lie below this. Any other tile's number is a hash of its name.
enum { FIRST_HASHED_TILE = 1000 };

// The name of a tile is that of its kind, and then its colour, weapon or decor: "door red".
int tile_number(const char *name);

// Sets each swatch's `number`. False after an error, when two names happen to get the same one.
bool swatches_number(Swatches *swatches, const Schema *schema, const char *path,
                     Diagnostics *diagnostics);
