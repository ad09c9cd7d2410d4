// Draws the picture behind the victory screen: the tugs leave the dark shipyard as the sun clears
// the planet.
#pragma once

#include "app/app.h"

// Fills the window. The page's age drives the animation. Returns whether it is still animating.
bool victory_scene_draw(App *app, int tugs, bool with_boats);
