// This module draws the temporary messages: banners near the top, and hints, signs and toasts near
// the bottom.
#pragma once

#include "view/hud/draw.h"

// Returns how far the level's own texts reach up from the bottom of the screen.
float messages_draw(const HudContext *context);

void messages_draw_sample(const HudContext *context, HudSample sample);
