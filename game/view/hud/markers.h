// This module draws arrows at the screen's edge, toward the threats, the goal and the other ships
// that are off screen.
#pragma once

#include "view/hud/draw.h"

void markers_draw(const HudContext *context);
