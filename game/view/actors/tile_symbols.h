#pragma once

#include "view/canvas.h"

// Repeats a sprite in the middle of each tile of `area`, with a wave of light running along `pose`.
void draw_tile_symbols(Canvas *canvas, const char *name, Aabb area, Pose pose, float wave);
