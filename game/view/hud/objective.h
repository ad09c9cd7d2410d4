// This module draws the top middle of the screen: the goal, or the boss's bar.
#pragma once

#include "view/hud/draw.h"

void objective_draw(const HudContext *context);
