// Puts a coat of paint on a ship's picture, pixel by pixel. Outlines stay dark and shading stays.
#pragma once

#include "view/canvas.h"

// For a dye that has a coat. Its colours, if it has any, are applied first. `at` is the pixel's
// place from the middle of the sprite, and `pixel` is its size, both in the sprite's units.
Color coat_apply(const Dye *dye, Color color, Vec2 at, float pixel);
