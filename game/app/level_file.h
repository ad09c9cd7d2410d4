// Opens a level file for play, and keeps the text that replays store. A level that parses but
// cannot be won still opens, since it may be half built. The errors that `check` would report are
// then warnings.
#pragma once

#include "level/level.h"

typedef struct {
    Text source; // in the .lvl format
    Level *level;
} LevelFile;

// Returns false after errors, and leaves the file empty.
bool level_file_open(LevelFile *file, const char *path, const Defs *defs, Diagnostics *diagnostics);

// As level_file_open, but those problems are reported as errors. It still returns true for a level
// that parses.
bool level_file_check(LevelFile *file, const char *path, const Defs *defs, int players,
                      Diagnostics *diagnostics);
void level_file_free(LevelFile *file);
