// Tells the files that hold a level from others: a level's own text, or a map of Tiled's.
#pragma once

#include <stddef.h>

#include "base/os/path.h"

// Best first: when a level is kept in several formats, the earliest is played.
typedef enum { ENDING_LVL, ENDING_TMX, ENDING_TMJ, ENDING_JSON, ENDING_OTHER } LevelEnding;

extern const char *const LEVEL_ENDINGS[ENDING_OTHER];

LevelEnding level_ending_of(const char *path);
size_t level_stem_length(const char *path); // of the path without such an ending

// What a .json file is, by the words in it. That costs little, and a damaged map still counts as a
// map, so that its error is shown.
typedef enum { JSON_UNRELATED, JSON_MAP, JSON_PART_OF_MAP } TiledJson;

TiledJson tiled_json_of(const char *path);

// For choosing among the files of a folder: a .json counts only when it is a map.
bool file_is_level(const char *path);
