// This module draws the simulation's contacts, push-outs and rays, under the world's lens. It holds
// each on screen for long enough to be seen.
#pragma once

#include "view/inspector/context.h"

void marks_draw(const InspectorContext *context);
