// A level opened for play, with the text that replays store. One that reads but cannot be won still
// opens, since it may be half built: what `check` calls errors then come as warnings.
#pragma once

#include "level/level.h"

typedef struct {
    Text source; // in the .lvl format
    Level *level;
} LevelFile;

// Returns false after errors, and leaves the file empty.
bool level_file_open(LevelFile *file, const char *path, const Defs *defs, Diagnostics *diagnostics);

// As level_file_open, but errors stay errors. It returns true all the same for a level that reads.
bool level_file_check(LevelFile *file, const char *path, const Defs *defs,
                      Diagnostics *diagnostics);
void level_file_free(LevelFile *file);
