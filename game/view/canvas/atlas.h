// An atlas is one texture that many bitmaps share. Each is packed under a skyline when it is first
// needed, and none is removed by itself. A full atlas is emptied, and each bitmap is added again
// when it is next drawn. It starts small and grows only when play needs the room.
#pragma once

#include "view/canvas/bitmap.h"

typedef struct {
    Aabb uv;
    int generation; // valid while this equals the atlas's generation, which is never zero
} AtlasRegion;

enum { ATLAS_MAX_SIDE = 4096, ATLAS_COLUMN = 4 }; // pixels

// How a texture is read. Without a GPU, the nearest texel costs about half as much as a blend.
typedef enum { FILTER_LINEAR, FILTER_NEAREST, FILTER_COUNT } Filter;

typedef struct {
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    Filter filter;
    int width, height, generation;
    int frames_since_emptied;
    int skyline[ATLAS_MAX_SIDE / ATLAS_COLUMN]; // how far down each column is taken
    AtlasRegion white, glow;                    // the bitmaps of the plain shapes
} Atlas;

enum { ATLAS_MAX_BITMAP = 2000 }; // pixels along either side

// Makes a new, empty texture. False leaves the atlas as it was; SDL has the reason.
bool atlas_open(Atlas *atlas, SDL_Renderer *renderer, Filter filter);
void atlas_close(Atlas *atlas);
void atlas_count_frame(Atlas *atlas);

// False when there is no room.
bool atlas_add(Atlas *atlas, const Bitmap *bitmap, AtlasRegion *region);

// Empties a full atlas, and enlarges it if it is too small for the frames or for `bitmap`.
void atlas_make_room(Atlas *atlas, const Bitmap *bitmap);

static inline bool atlas_holds(const Atlas *atlas, const AtlasRegion *region) {
    return region->generation == atlas->generation;
}
