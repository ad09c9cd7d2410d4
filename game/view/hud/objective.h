// This module draws the top of the screen: the goal or the boss's health bar in the middle, and the
// score on the right.
#pragma once

#include "view/hud/draw.h"

void score_draw(const HudContext *context);
void objective_draw(const HudContext *context);
