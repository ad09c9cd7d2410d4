// Walls that follow a path. They are drawn before the fixed walls, and so slide in under those.
#pragma once

#include "view/frame.h"

void moving_walls_draw(const Frame *frame);

// In the editor and its palette, where it stands still.
void moving_wall_draw_hub(Canvas *canvas, const Shape *wall, float degrees, Color lamp, Color tint);
