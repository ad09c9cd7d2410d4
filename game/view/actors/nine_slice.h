// Nine-slice drawing fits one sprite to a rect of any size.
#pragma once

#include "view/canvas.h"

// Keeps a sprite's border at its size, and repeats its middle to fill `area`.
void draw_nine_slice(Canvas *canvas, SpriteId sprite, Aabb area, Color tint);
