// Draws the badge that leads to the next thing to do, those of ships that are off screen, and a
// rival's name.
#pragma once

#include "view/hud/draw.h"

// Call after the panels are drawn.
void markers_draw(const HudContext *context, BadgeGlide *glide);
