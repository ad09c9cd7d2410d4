// This module draws the card that describes the hitbox under the pointer.
#pragma once

#include "view/inspector/context.h"

void details_draw(const InspectorContext *context);
