// A fragment is a part of a level, read from the clipboard or from a stamp. It is level text that
// needs neither a map nor a start, and bare lines of [objects] will do.
#pragma once

#include "editor/editor.h"

typedef struct {
    Document document;
    Blueprint blueprint;
    ThingList things; // without a start
    bool has_map;
    TileRect tiles; // its map, or else what its things cover
    Text problem;   // its first error, with the place; the lines without errors are kept
} Fragment;

// `path` is for messages. The schema must outlive the fragment.
void fragment_read(Fragment *fragment, const char *path, const Text *bytes, const Schema *schema);
void fragment_free(Fragment *fragment);

// A stamp may come from another level, so it drops the parts of its triggers that name nothing, and
// avoids the names that only links use. A paste keeps those, which is what restores a cut.
typedef enum { PLACE_PASTE, PLACE_STAMP } Placing;

// Adds it to the level as one step, and selects it. Its things get new names where theirs are in
// use, and its links to them follow. A wave gets a new name when the fragment itself spawns it.
bool fragment_place(Editor *editor, const Fragment *fragment, Transform transform, Placing placing);
