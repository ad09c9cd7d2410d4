// Writes a Tiled tileset with every kind and piece of scenery in force. It needs no display.
#pragma once

#include "app/data.h"

// Where `pushout new` puts a pack's tileset.
#define PACK_TILESET "levels/pushout.tsx"

bool tileset_file_write(const GameData *data, const char *path, Diagnostics *diagnostics);
