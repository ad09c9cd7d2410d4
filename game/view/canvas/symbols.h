// Draws the arrows and shapes that the game's text uses, since neither Play nor M PLUS has them.
#pragma once

#include "view/canvas/fonts.h"

bool symbol_exists(uint32_t character);
int symbol_advance(GlyphKey key); // in pixels

// As fonts_rasterise.
Bitmap symbol_rasterise(Glyph *glyph);
