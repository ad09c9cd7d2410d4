// Makes a stranger's SVG safe to rasterise. SDL_image trusts its input: a few bytes can ask for a
// billion dashes. So the file is parsed here and held to the limits of picture_limits.h, and only
// what was measured is written out again for SDL_image to read.
#pragma once

#include "base/diagnostics.h"
#include "base/math/vec2.h"

typedef struct {
    Text text;
    Vec2 size;        // world units
    float max_pixels; // along its longer side, so that a busy picture is still quick to rasterise
} CleanSvg;

// False after errors. What cannot be drawn, such as text, gets a warning. Free the text either way.
bool svg_clean(CleanSvg *svg, const char *path, const Text *bytes, Diagnostics *diagnostics);
