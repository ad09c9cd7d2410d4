// Finds the game's own files from any working directory. They are in $PUSHOUT_DATA if that is set,
// else in ../share/pushout as seen from the program, else beside the program or in a folder above
// it.
#pragma once

#include "content/defs.h"

typedef struct {
    char *assets, *levels; // the two folders
    Defs *defs;
} GameData;

// Finds the folders and reads the definitions. Call data_free even when this fails.
bool data_load(GameData *data, Diagnostics *diagnostics);
void data_free(GameData *data);

// Reads the definitions from disk again. NULL after errors.
Defs *data_read_defs(const GameData *data, Diagnostics *diagnostics);
