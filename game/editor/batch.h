// A batch collects changes to tiles and things, and applies them as one undo step. When a thing
// placed by a map character is changed so that no character describes it, it moves to [objects].
#pragma once

#include "editor/editor.h"

typedef struct {
    Editor *editor;
    uint32_t *tiles;
    uint32_t floor; // the character for it
    ThingList added;
    ThingKeys touched; // what it adds or changes
    bool *removed;     // by thing
    bool *chosen;      // by tile: the map's things there are selected with `touched`; or NULL

    StringPool legend; // lines to add
    StringPool strings;
    StringIndex symbols; // from a thing's text to its character
    bool *used;          // by character; NULL until one has to be invented
} Batch;

Batch batch_begin(Editor *editor);

// Positions outside the map read as 0, and writing to them does nothing.
uint32_t batch_tile(const Batch *batch, int x, int y);
void batch_set_tile(Batch *batch, int x, int y, uint32_t character);

// Like batch_set_tile, but it never covers the start, which every level needs.
void batch_paint_tile(Batch *batch, int x, int y, uint32_t character);

// Puts down one tile of a region: a wall, or for 0 a floor that clears a wall unless the editor
// keeps those.
void batch_lay_tile(Batch *batch, MapCell cell, uint32_t wall);

// Turns the walls of the selected region into floor.
void batch_clear_region(Batch *batch);

// Sets the tile, and has what it places count as changed.
void batch_choose_tile(Batch *batch, MapCell cell, uint32_t character);

// Returns a map character for the thing, and adds one to the legend if there is none.
uint32_t batch_symbol(Batch *batch, const Thing *thing);

void batch_add(Batch *batch, const Thing *thing);
void batch_change(Batch *batch, int index, const Thing *thing);
void batch_remove(Batch *batch, int index);
void batch_remove_starts(Batch *batch);

// Whether it has set a tile to something new, or removed a thing.
bool batch_changes_anything(const Batch *batch);

// With `select`, what was added or changed becomes the selection. True when the text changed.
bool batch_commit(Batch *batch, bool select);
