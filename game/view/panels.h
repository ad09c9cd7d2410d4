// The HUD and the menus share these shapes: panels with two corners cut off, called plates, and
// slanted bars.
#pragma once

#include "view/canvas.h"

// `cut` is how much of the top left and bottom right corners is gone.
void draw_cut_panel(Canvas *canvas, Aabb area, float cut, Color fill, Color edge);

// Draws a highlight on the cut corners and along the top.
void draw_cut_panel_trim(Canvas *canvas, Aabb area, float cut, Color color);

void draw_slant(Canvas *canvas, Aabb area, Color color);
