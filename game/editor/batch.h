// Changes to tiles and things that are gathered and then made as one step. A thing of the map that
// can no longer be a map character moves to [objects].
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

// Both ignore what is off the map, which reads as 0.
uint32_t batch_tile(const Batch *batch, int x, int y);
void batch_set_tile(Batch *batch, int x, int y, uint32_t character);

uint32_t batch_floor(const Batch *batch);

// A map character for the thing, which may be new to the legend: only once in a batch.
uint32_t batch_symbol(Batch *batch, const Thing *thing);

void batch_add(Batch *batch, const Thing *thing);
void batch_change(Batch *batch, int index, const Thing *thing);
void batch_remove(Batch *batch, int index);

// With `select`, what was added or changed becomes the selection. True when the text changed.
bool batch_commit(Batch *batch, bool select);
