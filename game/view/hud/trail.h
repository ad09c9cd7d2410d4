// Draws the guide's advice on the floor: chevrons along the route, and the tag on a shut gate with
// lines to what opens it. Both lie under the panels.
#pragma once

#include "view/hud/draw.h"

// False while the next thing to do needs no pointing out, as in the short wait between two waves.
bool trail_is_wanted(const Advice *advice);

// From 0 to 1. The way to something unseen is only shown once the ships stop finding new ground.
float trail_strength(const HudContext *context);

void trail_draw(const HudContext *context);
void trail_draw_gate_links(const HudContext *context);
void trail_draw_gate_tag(const HudContext *context); // after the panels, which it keeps clear of
