// Shows the checkpoint that would bring the ships back, and fades the picture as it does so.
#pragma once

#include "view/hud/draw.h"

// Draws a tag with the lives that are left, if a checkpoint is current. Returns the y below it.
float returns_draw_tag(const HudContext *context, float top);

void returns_draw_fade(const HudContext *context);
