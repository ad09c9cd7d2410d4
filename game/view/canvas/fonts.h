// This module caches glyphs from the system's fonts. It tries Play, then M PLUS, then any font that
// has the character.
#pragma once

#include "view/canvas/atlas.h"

typedef struct Fonts Fonts;

// NULL after an error: the system has no font at all.
Fonts *fonts_open(Diagnostics *diagnostics);
void fonts_close(Fonts *fonts);

// Starts to use the fonts that have been downloaded since a character needed them.
void fonts_take_arrivals(Fonts *fonts);

typedef struct {
    uint32_t character;
    int pixels; // the font's size
    bool bold;
} GlyphKey;

// In pixels, from the pen on the baseline.
typedef struct {
    GlyphKey key;
    float advance;
    Aabb box; // of its visible pixels, once it has been rasterised
    AtlasRegion regions[FILTER_COUNT];
} Glyph;

// The cached glyph, with its advance. The pointer lasts until the next call.
Glyph *fonts_glyph(Fonts *fonts, GlyphKey key);

// Sets the glyph's box. The caller frees the pixels.
Bitmap fonts_rasterise(Fonts *fonts, Glyph *glyph);
