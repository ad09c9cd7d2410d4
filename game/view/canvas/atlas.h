// The atlas is the one texture that everything is drawn from. Bitmaps are packed on shelves when
// they are first needed, and are never removed one by one. A full atlas is emptied, and each bitmap
// is added again when it is next drawn.
#pragma once

#include "view/canvas.h"

// Rows of straight-alpha colours.
typedef struct {
    Color *pixels;
    int width, height;
} Bitmap;

typedef struct {
    Aabb uv;
    int generation; // valid while this equals the atlas's generation, which is never zero
} AtlasRegion;

typedef struct {
    int y, height, used;
} AtlasShelf;

typedef struct {
    SDL_Texture *texture;
    int side, generation;
    bool filtering;
    LIST(AtlasShelf) shelves;
} Atlas;

enum { ATLAS_MAX_BITMAP = 2000 }; // pixels along either side

// Makes a new, empty texture. False leaves the atlas as it was; SDL has the reason.
bool atlas_open(Atlas *atlas, SDL_Renderer *renderer, int side);
void atlas_close(Atlas *atlas);
void atlas_empty(Atlas *atlas);

// False when there is no room.
bool atlas_add(Atlas *atlas, const Bitmap *bitmap, AtlasRegion *region);

Bitmap bitmap_blank(int width, int height);

// Copies that part of a surface of any format.
Bitmap bitmap_from_surface(SDL_Surface *surface, SDL_Rect part);

// Averages areas, weighted by alpha. The new size is no larger than the old.
Bitmap bitmap_shrunk(const Bitmap *source, int width, int height);

// Gives clear pixels the colour of a visible neighbour, so that filtering leaves no dark fringe.
void bitmap_bleed(Bitmap *bitmap);
