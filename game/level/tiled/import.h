// Reads a Tiled map by turning it into level text, which the level reader then reads like any
// other. docs/tiled.md says what each part of a map means. What cannot be brought over is named in
// an error or a warning, at its place in the map's own files.
#pragma once

#include "base/os/file.h"
#include "level/level.h"

// For a map with its tilesets and templates. XML is wordy, so this is above a level's limit, which
// still holds for the text that the map becomes.
enum { TILED_MAX_BYTES = 32 << 20 };

typedef struct {
    Level *level;
    Text source;    // the same level in the .lvl format
    PathList files; // all that it was read from, the level's own first
} OpenedLevel;

typedef struct {
    // The solid layer of a map made for another game. That game's kinds are left out with warnings.
    const char *walls;
    bool pick_start; // where the map has none
    bool sealed;     // open no other file, as for fuzzing
} ImportOptions;

// `path` names the map in messages, and is where its tilesets and templates are looked for from.
// False after errors. Free the result either way.
bool tiled_import(OpenedLevel *opened, const char *path, const char *bytes, size_t size,
                  const Defs *defs, ImportOptions options, Diagnostics *diagnostics);

void opened_level_free(OpenedLevel *opened);
