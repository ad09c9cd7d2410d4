// This module draws a boss's health and plating, and the prompt to shove it while it is staggered.
#pragma once

#include "view/hud/draw.h"

// `room` is the width that the top of the screen has free.
void boss_bar_draw(const HudContext *context, const Enemy *boss, float room);
