// Marks the enemies that are off screen, and warns of their attacks.
#pragma once

#include "view/hud/draw.h"

void threats_draw(const HudContext *context);
