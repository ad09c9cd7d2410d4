// Chooses the dye of a painted hull. A lone ship shows the paint's own colours. In a crew, and
// with a colour-blind palette or high contrast, the pattern is drawn in shades of the player's
// colour, so that no paint can pass for another player or for a threat.
#pragma once

#include "view/frame.h"

typedef struct {
    int player;
    int paint; // of PAINTS
    bool in_crew;
} Livery;

// `hull` is from art_ship. One that is a maker's own picture or has a `tint` stays as it is.
SpriteId ship_paint(const Canvas *canvas, SpriteId hull, const Look *look, Livery livery);

// The dye of such a hull.
Dye ship_paint_dye(const Look *look, Livery livery);
