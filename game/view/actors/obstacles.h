// This module draws the obstacles. It scales a sprite to the hitbox, or passes the obstacle to
// fixtures.h if it is a rect of any size.
#pragma once

#include "view/actors/common.h"

void obstacles_draw(const struct Actors *actors, const Frame *frame, DrawPass pass);
void obstacles_draw_overlays(const Frame *frame);
Drawable obstacle_drawable(const Canvas *canvas, const ObstacleDef *def, KeyColor color,
                           Shape shape);
