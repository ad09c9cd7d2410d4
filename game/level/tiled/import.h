// Reads a Tiled map by turning it into level text, which the level reader then reads like any
// other. docs/tiled.md says what each part of a map means. Anything that cannot be imported is
// named in an error or a warning, at its place in the map's own files.
#pragma once

#include "base/os/file.h"
#include "level/level.h"
#include "level/tiled/import/options.h"

typedef struct {
    Level *level;
    Text source;    // the same level in the .lvl format
    PathList files; // every file that was read, the level's own first
} OpenedLevel;

// `path` names the map in messages, and its tilesets and templates are found relative to it.
// False after errors. Free the result either way.
bool tiled_import(OpenedLevel *opened, const char *path, const char *bytes, size_t size,
                  const Defs *defs, ImportOptions options, Diagnostics *diagnostics);

void opened_level_free(OpenedLevel *opened);
