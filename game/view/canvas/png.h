// Decodes a PNG within bounds: its size is read before its pixels, and what would unpack to more
// than that size says is refused.
#pragma once

#include "view/canvas/bitmap.h"

// Reads only the header. False after errors, of which a side over MAX_PICTURE_SIDE is one.
bool png_measure(const char *path, const Text *bytes, SDL_Point *size, Diagnostics *diagnostics);

// The pixels are NULL after errors.
Bitmap png_decode(const char *path, const Text *bytes, Diagnostics *diagnostics);
