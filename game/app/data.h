// The game's own files, found from any working directory: in $PUSHOUT_DATA where that is set, else
// in ../share/pushout as seen from the program, else beside the program or in a folder above it.
#pragma once

#include "content/defs.h"

typedef struct {
    char *assets, *levels; // the two folders
    Defs *defs;
    Text defs_source; // as replays store it
} GameData;

// Finds the folders and reads the definitions. Free the data either way.
bool data_load(GameData *data, Diagnostics *diagnostics);
void data_free(GameData *data);

// Reads the definitions as they are on disk now. NULL after errors.
Defs *data_read_defs(const GameData *data, Text *source, Diagnostics *diagnostics);
