// Draws the picture behind the victory screen: the tugs leave the dark shipyard as the sun clears
// the planet.
#pragma once

#include "app/app.h"
#include "modes/run.h"

// `picture` is the sprite of the place that they leave, and `convoy` that of the craft that follow
// them. Either may be NULL.
//
// Fills the window. The page's age drives the animation. Returns whether it is still animating.
bool victory_scene_draw(App *app, const Run *run, const char *picture, const char *convoy);
