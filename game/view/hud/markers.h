// Draws the badge that leads to the next thing to do, and those of ships that are off screen.
#pragma once

#include "view/hud/draw.h"

// Call after the panels are drawn.
void markers_draw(const HudContext *context, BadgeGlide *glide);
