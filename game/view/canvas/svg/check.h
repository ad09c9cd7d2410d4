// Checks an SVG of the game's own, which is trusted and is rasterised as it was written. SDL_image
// draws part of a broken one and reports no error, so expat reads it first.
#pragma once

#include "base/diagnostics.h"
#include "base/math/vec2.h"

// Sets `size`, in world units. False after errors.
bool svg_check(const char *path, const Text *svg, Vec2 *size, Diagnostics *diagnostics);
