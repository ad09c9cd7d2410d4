// A dye changes the hue of a picture and keeps its light and shade. Unlike a tint, which can only
// darken, it turns an orange hull blue and leaves the outline black and the core white.
#pragma once

#include "view/canvas.h"

// A SpriteId holds the number of its dye above these bits. Zero is none.
enum { SPRITE_INDEX_BITS = 20, MAX_DYES = 2047 };

// The dyes that have been asked for. A zeroed value is empty.
typedef struct {
    Dye items[MAX_DYES];
    int count;
} Dyes;

static inline int sprite_dye_number(SpriteId sprite) {
    return sprite == NO_SPRITE ? 0 : sprite >> SPRITE_INDEX_BITS;
}

static inline const Dye *dyes_get(const Dyes *dyes, int number) {
    return number > 0 ? &dyes->items[number - 1] : NULL;
}

Color dye_apply(Dye dye, Color color);
