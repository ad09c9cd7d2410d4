// The sprite library keeps the sprites in memory, a pack's over the shipped ones. It rasterises a
// sprite at any size on request.
#pragma once

#include "base/math/hash.h"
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

typedef enum { LAYER_SHIPPED, LAYER_PACK, LAYER_COUNT } SpriteLayer;
typedef enum { FORMAT_SVG, FORMAT_PNG, FORMAT_COUNT } PictureFormat;

// A sprite's files in one layer. It may have either, both or neither.
typedef struct {
    Text svg;
    Vec2 svg_size;
    float max_pixels;          // along the SVG's longer side
    Bitmap png;                // takes precedence when it has pixels
    Hash hashes[FORMAT_COUNT]; // of the files as they were last read
    bool listed[FORMAT_COUNT]; // by the reading that is under way
} Picture;

typedef struct {
    char *name;
    Vec2 size; // world units; zero while it has no picture, as after its pack is closed
    Picture pictures[LAYER_COUNT];
    Color recolor; // zero for none
    bool soft, from_pack;
    LIST(SpriteRaster) rasters;
} Sprite;

typedef struct {
    char *folder; // of the shipped sprites
    char *pack;   // the root that the pack's layer was read from, or NULL
    LIST(Sprite) sprites;
    SpriteId *slots; // an open-addressed table by name
    int slot_count;
} SpriteLibrary;

// Reads every sprite on the search path, keeping the ids of those that it already has and
// the last good state of a broken one. False after errors.
bool sprite_library_read(SpriteLibrary *library, SearchPath search, Diagnostics *diagnostics);
void sprite_library_free(SpriteLibrary *library);
SpriteId sprite_library_find(const SpriteLibrary *library, const char *name);

// The sprite of that name, which is added without a picture if there is none.
Sprite *sprite_library_add(SpriteLibrary *library, const char *name);

void sprite_choose_picture(Sprite *sprite); // after its pictures have changed
void picture_forget(Picture *picture, PictureFormat format);

static inline const Picture *sprite_picture(const Sprite *sprite) {
    return &sprite->pictures[sprite->from_pack ? LAYER_PACK : LAYER_SHIPPED];
}

// Rasterises at about `scale` pixels to a world unit. `dye` may be NULL. The caller frees the
// pixels.
Bitmap sprite_rasterise(const Sprite *sprite, float scale, RasterVariant variant, const Dye *dye,
                        Vec2 *reach);
