// Draws pixels that the caller has worked out, for a picture that would take too many shapes.
#pragma once

#include "view/canvas.h"

// Stretches `pixels`, given row by row, over `area`. It makes a texture each time, so keep it for
// one picture in a frame.
void draw_picture(Canvas *canvas, const Color *pixels, int width, int height, Aabb area);
