// The sprite library finds and checks the sprite files and keeps them in memory. It rasterises a
// sprite at any size on request.
#pragma once

#include "view/canvas/atlas.h"

typedef enum {
    RASTER_PLAIN,
    RASTER_SILHOUETTE,
    RASTER_INSTANCE, // with a transparent margin, so that one triangle can cover it
} RasterVariant;

typedef struct {
    float scale; // pixels to a world unit
    RasterVariant variant;
    Filter filter;
    Color recolor;
    int dye; // its number in Dyes
} RasterKey;

// A sprite at one scale, in an atlas.
typedef struct {
    RasterKey key;
    AtlasRegion region;
    Vec2 reach; // its width and height as a share of the sprite's
    Aabb ink;   // the part of the bitmap that is worth drawing
} SpriteRaster;

typedef struct {
    char *name;
    Vec2 size; // world units
    Text svg;
    Bitmap png;    // takes precedence when it has pixels
    Color recolor; // zero for none
    bool soft, from_pack;
    LIST(SpriteRaster) rasters;
} Sprite;

typedef struct {
    char *folder;
    LIST(Sprite) sprites;
    SpriteId *slots; // an open-addressed table by name
    int slot_count;
} SpriteLibrary;

// Reads every sprite under the library's folder, keeping the ids of those that it already has and
// the last good state of a broken one. False after errors.
bool sprite_library_read(SpriteLibrary *library, SearchPath search, Diagnostics *diagnostics);
void sprite_library_free(SpriteLibrary *library);
SpriteId sprite_library_find(const SpriteLibrary *library, const char *name);

// Rasterises at about `scale` pixels to a world unit. `dye` may be NULL. The caller frees the
// pixels.
Bitmap sprite_rasterise(const Sprite *sprite, float scale, RasterVariant variant, const Dye *dye,
                        Vec2 *reach);
