// Draws the picture of someone who speaks, for dialogue and the radio.
#pragma once

#include "view/canvas.h"

typedef struct {
    const char *sprite; // NULL or missing: the first letter of `name` is shown
    const char *name;
    Color color; // its alpha fades the whole portrait
} Portrait;

// `area` is a square, which the frame fills.
void portrait_draw(Canvas *canvas, Portrait portrait, Aabb area);
