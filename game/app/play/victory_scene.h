// The picture behind a victory: the tugs leave the dark shipyard as the sun clears the planet.
#pragma once

#include "app/app.h"

// Fills the window, as far as the page's age has brought it. Returns whether it still moves.
bool victory_scene_draw(App *app, int tugs, bool with_boats);
