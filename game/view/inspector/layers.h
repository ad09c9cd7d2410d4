// This module draws the inspector's shapes, sweeps and grid over the world, under the world's lens.
// Line widths are in screen units, so they do not change with the zoom.
#pragma once

#include "view/inspector/context.h"

void draw_outlined_shape(const InspectorContext *context, const Shape *shape, float width,
                         Color edge, Color fill);
void layers_draw(const InspectorContext *context, const WallOutline *walls);
