// Draws the score with its multiplier and pace, and the chain of slams that is under way.
#pragma once

#include "view/hud/draw.h"

// Returns the y at which a panel under it should start.
float score_draw(const HudContext *context);

void score_draw_chain(const HudContext *context, Vec2 top_right);
