// Says where art, sound and text are read from: the shipped assets/ folder, and the root of a pack
// over it. A pack mirrors the layout of assets/, and its file wins over a shipped one.
#pragma once

#include "base/os/path.h"

// It does not own its strings.
typedef struct {
    const char *assets;
    const char *pack; // NULL for none
} SearchPath;

static inline SearchPath search_path(const char *assets, const char *pack) {
    return (SearchPath){assets, pack};
}

// The pack, or without one the assets.
static inline const char *search_path_top(SearchPath search) {
    return search.pack ? search.pack : search.assets;
}

// The path of `name`, such as "sprites/rigs.def", under each root, whether or not it exists. The
// shipped one is first. Free the list with path_list_free.
PathList search_path_all(SearchPath search, const char *name);

// The same, but without the pack's when the pack has no such file.
PathList search_path_files(SearchPath search, const char *name);
