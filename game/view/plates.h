// The shapes that the HUD and the menus share: plates with two corners cut off, and leaning bars.
#pragma once

#include "view/canvas.h"

// `cut` is how much of the top left and bottom right corners is gone.
void draw_plate(Canvas *canvas, Aabb area, float cut, Color fill, Color edge);

// Light on the cut corners, which runs on along the top.
void draw_plate_trim(Canvas *canvas, Aabb area, float cut, Color color);

void draw_slant(Canvas *canvas, Aabb area, Color color);
