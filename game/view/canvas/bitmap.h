// A bitmap is a picture in main memory, on its way from a file or a font to an atlas.
#pragma once

#include "view/canvas.h"

// Rows of straight-alpha colours.
typedef struct {
    Color *pixels;
    int width, height;
} Bitmap;

Bitmap bitmap_blank(int width, int height);

// Copies that part of a surface of any format.
Bitmap bitmap_from_surface(SDL_Surface *surface, SDL_Rect part);

// Averages areas, weighted by alpha. The new size is no larger than the old.
Bitmap bitmap_shrunk(const Bitmap *source, int width, int height);

// The part that can show, from 0 to 1 on both axes: all but the clear margins.
Aabb bitmap_ink(const Bitmap *bitmap);

// Gives clear pixels the colour of a visible neighbour, so that filtering leaves no dark fringe.
void bitmap_bleed(Bitmap *bitmap);
