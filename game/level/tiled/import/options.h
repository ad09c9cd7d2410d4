// The options and the size limit of an import, which its steps share with the caller.
#pragma once

#include <stdbool.h>

#include "base/os/path.h"

// The limit for a map with its tilesets and templates. XML is wordy, so this is above a level's
// limit, which still holds for the text that the map becomes.
enum { TILED_MAX_BYTES = 32 << 20 };

typedef struct {
    // The solid layer of a map made for another game. What means nothing here, such as that
    // game's kinds and properties, is left out with warnings.
    const char *walls;
    bool pick_start;      // add a start when the map has none
    bool pack_is_missing; // in such a map, `pack` names none of this game's
    bool sealed;          // open no other file, as for fuzzing

    // The files that came with a map that has left its folder, or NULL. A tileset or template that
    // is not where the map says is found among them by name, and the game's own is always found.
    const PathList *loose;
} ImportOptions;
