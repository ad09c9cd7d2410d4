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

// True when the shape is just some whole tiles of a map of that size: those of `rect`.
bool tiles_make_up(const Shape *shape, int width, int height, TileRect *rect);
