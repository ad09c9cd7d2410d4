// Shows how far the score is ahead of the best run's, or behind it.
#pragma once

#include "view/hud/draw.h"

void pace_draw(const HudContext *context);
