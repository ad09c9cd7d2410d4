// Finds the game's own files from any working directory. They are in $PUSHOUT_DATA if that is set,
// else in ../share/pushout as seen from the program, else beside the program or in a folder above
// it.
#pragma once

#include "base/search_path.h"
#include "modes/mode.h"

typedef struct {
    char *assets, *levels; // the two folders
    Pack *pack;            // the one in force, which is the shipped one at first
    Defs *defs;            // with the pack's over the shipped ones
} GameData;

// Finds the folders and reads the definitions. Call data_free even when this fails.
bool data_load(GameData *data, Diagnostics *diagnostics);
void data_free(GameData *data);

// Finds only the folders. data_use_pack then reads the rest.
bool data_find(GameData *data, Diagnostics *diagnostics);

// Puts the pack at `path` in force, or for NULL the shipped one, and frees the earlier pack and
// definitions. After errors it returns false and changes nothing.
bool data_use_pack(GameData *data, const char *path, Diagnostics *diagnostics);

// The same, but the result goes in `next`, and `data` stays valid. After errors `next` is empty.
bool data_with_pack(GameData *next, const GameData *data, const char *path,
                    Diagnostics *diagnostics);

// For work on one level, straight after data_find. In a folder, a fault of the campaign or the
// story, such as a listed level that is yet to be made, is only a warning, and leaves the campaign
// empty.
bool data_use_unfinished_pack(GameData *data, const char *path, Diagnostics *diagnostics);

// What a run takes its levels from. `file` is that of a single level, or NULL.
static inline LevelSources data_sources(const GameData *data, const char *file) {
    return (LevelSources){data->levels, data->pack, file, data->defs};
}

// Reads the definitions from disk again. NULL after errors.
Defs *data_read_defs(const GameData *data, Diagnostics *diagnostics);

// Where the art, sound and text in force are read from.
static inline SearchPath data_search_path(const GameData *data) {
    return search_path(data->assets, data->pack->shipped ? NULL : data->pack->root);
}
