// The picture behind the screens of a Descent: a lift shaft, built of the zone's own walls.
#pragma once

#include "app/app.h"

typedef struct {
    const ThemeDef *theme;
    float left, right; // of the open part, on the page
    float sunk;        // how far down the view is
    Color light;       // that comes from below
} Shaft;

// The theme of the zone that holds this stage.
const ThemeDef *shaft_theme(const Run *run, int stage);

// Fills the window, under a lens of its own, so it serves as a screen's backdrop.
void shaft_draw(App *app, const Shaft *shaft);
