// A stamp is a selection that is kept for use in any level. Each is a file of level text in one
// folder, with the level format's version and its name as the title.
#pragma once

#include "editor/fragment.h"

typedef struct {
    char *path;
    Text bytes;
    Fragment fragment;
    LIST(TileRect) walls; // merged, for drawing
} Stamp;

// A zeroed shelf is empty.
typedef struct {
    char *folder;
    const Schema *schema; // that the stamps were read with
    LIST(Stamp) stamps;   // from the oldest
} StampShelf;

// Replaces the stamps with those in the folder. One that cannot be read is listed too, with its
// problem. Call it again before the schema is freed.
void stamps_load(StampShelf *shelf, const char *folder, const Schema *schema);
void stamps_free(StampShelf *shelf);

const char *stamp_name(const Stamp *stamp); // its title, or else its file's name

// Keeps the selection as a new stamp. Returns its index, or -1 after an error.
int stamps_add(StampShelf *shelf, const Editor *editor, const char *name, Diagnostics *diagnostics);
bool stamps_rename(StampShelf *shelf, int index, const char *name, Diagnostics *diagnostics);
bool stamps_remove(StampShelf *shelf, int index, Diagnostics *diagnostics);

// The transforms that put the stamp's middle on the cell, and wherever the symmetry repeats that.
Images stamp_images(const Editor *editor, const Stamp *stamp, Orientation orientation,
                    MapCell middle);

// Places those as one step. A stamp with a problem is refused, with that as `editor->refusal`.
bool stamp_place(Editor *editor, const Stamp *stamp, Orientation orientation, MapCell middle);
