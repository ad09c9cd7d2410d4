#include "content/pack/level_files.h"

#include <string.h>

#include "base/os/file.h"

// A map's keys are sorted, so "layers" comes early, and "tilewidth" after all of their tiles.
enum { SEARCHED_BYTES = 32 << 20 };

const char *const LEVEL_ENDINGS[ENDING_OTHER] = {".lvl", ".tmx", ".tmj", ".json"};

LevelEnding level_ending_of(const char *path) {
    LevelEnding ending = ENDING_LVL;
    while (ending < ENDING_OTHER && !path_has_suffix(path, LEVEL_ENDINGS[ending]))
        ending++;
    return ending;
}

size_t level_stem_length(const char *path) {
    const LevelEnding ending = level_ending_of(path);
    return strlen(path) - (ending == ENDING_OTHER ? 0 : strlen(LEVEL_ENDINGS[ending]));
}

TiledJson tiled_json_of(const char *path) {
    Diagnostics ignored = {0};
    Text bytes = {0};
    if (level_ending_of(path) == ENDING_JSON)
        file_read_start(path, SEARCHED_BYTES, &bytes, &ignored);
    const char *text = text_string(&bytes);
    const bool has_tiles = strstr(text, "\"tilewidth\"") != NULL;
    const bool is_template = strstr(text, "\"template\"") && strstr(text, "\"object\"");
    const TiledJson found = has_tiles && strstr(text, "\"layers\"") ? JSON_MAP
                            : has_tiles || is_template              ? JSON_PART_OF_MAP
                                                                    : JSON_UNRELATED;
    text_free(&bytes);
    diagnostics_free(&ignored);
    return found;
}

bool file_is_level(const char *path) {
    return level_ending_of(path) < ENDING_JSON || tiled_json_of(path) == JSON_MAP;
}
