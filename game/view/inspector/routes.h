// This module draws the level's paths, and the point that each follower is bound for.
#pragma once

#include "view/inspector/context.h"

void routes_draw(const InspectorContext *context);
