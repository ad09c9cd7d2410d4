// Draws the insides of pits, so that those that touch look like one.
#pragma once

#include "view/canvas.h"

// Sorts `pits` from the top down.
void pits_draw(Canvas *canvas, Aabb *pits, int count);
