// Draws the score with its multiplier, and the chain of slams that is under way.
#pragma once

#include "view/hud/draw.h"

void score_draw(const HudContext *context);

// Below the score, and ending at `right`.
void score_draw_chain(const HudContext *context, float right);
