// This module draws the inspector's shapes, sweeps and grid over the world, under the world's lens.
#pragma once

#include "view/inspector/context.h"

void layers_draw(const InspectorContext *context, const WallOutline *walls);
