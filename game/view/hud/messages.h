// This module draws the temporary messages: banners near the top, and hints, signs and toasts near
// the bottom.
#pragma once

#include "view/hud/draw.h"

void messages_draw(const HudContext *context);
