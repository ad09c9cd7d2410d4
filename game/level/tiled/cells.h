// Reads the cells of a tile layer, in any of the ways that Tiled stores them.
#pragma once

#include <stdint.h>

#include "level/tiled/xml.h"

// A cell or tile object holds a global tile id, 0 for none, under these flags.
#define GID_FLIP_X 0x80000000u
#define GID_FLIP_Y 0x40000000u
#define GID_FLIP_DIAGONAL 0x20000000u
#define GID_TILE_MASK 0x0FFFFFFFu

// Reads exactly `count` cells from `block`, which is the layer's <data> or a <chunk> of it.
// Compressed data is never inflated past that size.
bool cells_read(const XmlNode *data, const XmlNode *block, uint32_t *gids, int count,
                Diagnostics *diagnostics);

// The `gid` attribute of an object, or of a cell stored as XML; 0 when it has none.
uint32_t cells_gid_of(const XmlNode *node, Diagnostics *diagnostics);
