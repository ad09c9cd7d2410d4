// The depths are what a theme shows at the bottom of its pits, such as slag or stars. They are one
// picture for the whole map, so that pits that touch look like one.
#pragma once

#include "view/frame.h"

typedef struct {
    SpriteId sheet; // opaque, and repeated
    SpriteId glow;  // added to it in slow waves, and repeated; may be NO_SPRITE
    SpriteId far;   // drawn once, as a planet is; may be NO_SPRITE
    Color shade, light;
    float drift, depth; // see ThemeDef
} Depths;

// Fills each of the areas, and leaves the blend mode at BLEND_NORMAL.
void depths_draw(const Depths *depths, const Frame *frame, const Aabb *areas, int count);
