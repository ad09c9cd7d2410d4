// This module draws a map under the score, for levels much larger than the view. A very large level
// scrolls within it.
#pragma once

#include "view/hud/draw.h"

// Returns the x at which a panel to its left should end.
float minimap_draw(const HudContext *context, float top);
