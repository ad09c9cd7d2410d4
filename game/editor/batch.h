// A batch collects changes to tiles and things, and applies them as one undo step. When a thing
// placed by a map character is changed so that no character describes it, it moves to [objects].
#pragma once

#include "editor/editor.h"

typedef struct {
    Editor *editor;
    uint32_t *tiles;
    ThingList added, touched;
    bool *removed; // by thing
    Text legend;   // a line to add, or empty
} Batch;

Batch batch_begin(Editor *editor);

// Positions outside the map read as 0, and writing to them does nothing.
uint32_t batch_tile(const Batch *batch, int x, int y);
void batch_set_tile(Batch *batch, int x, int y, uint32_t character);

uint32_t batch_floor(const Batch *batch);

// Returns a map character for the thing, and adds one to the legend if there is none. A batch can
// add only one.
uint32_t batch_symbol(Batch *batch, const Thing *thing);

void batch_add(Batch *batch, const Thing *thing);
void batch_change(Batch *batch, int index, const Thing *thing);
void batch_remove(Batch *batch, int index);

// With `select`, what was added or changed becomes the selection. True when the text changed.
bool batch_commit(Batch *batch, bool select);
