// Opens a level from either kind of file, told apart by the extension: one of Tiled's, or else
// .lvl. Messages, and the lines that the level keeps for its objects, refer to that file.
#pragma once

#include "level/tiled/import.h"

// Both return false after errors. Free the result either way: its `files` are filled in even then,
// so that a live reload notices when they are mended. Neither asks whether the level can be won.
bool level_open(OpenedLevel *opened, const char *path, const Defs *defs, Diagnostics *diagnostics);
bool level_open_bytes(OpenedLevel *opened, const char *path, const char *bytes, size_t size,
                      const Defs *defs, Diagnostics *diagnostics);

// The level alone, or NULL after errors.
Level *level_load_any(const char *path, const Defs *defs, Diagnostics *diagnostics);

bool level_path_is_tiled(const char *path); // .tmx, .tmj or .json
