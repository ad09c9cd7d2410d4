// Merges equal tiles of a grid into rects.
#pragma once

#include <stdint.h>

#include "collision/shape.h"

typedef struct {
    int x, y, width, height;
} TileRect;

// Grows a rect from (x, y), first right and then down, over the tiles that equal that one, and sets
// them to 0.
TileRect tiles_take_rect(uint32_t *tiles, int width, int height, int x, int y);

Shape tiles_shape(TileRect rect); // in world units

// True when the shape covers exactly a rect of whole tiles within a map of that size. Sets `rect`
// to those tiles.
bool tiles_match_shape(const Shape *shape, int width, int height, TileRect *rect);
