// The radio shows what a trigger's `say` has a speaker say, while play goes on.
#pragma once

#include "view/hud/draw.h"
#include "view/hud/pages.h"

// `speaker` may be NULL or empty. Returns the y at which the next message above it should end.
float radio_draw(const HudContext *context, const char *speaker, MessagePage page, float bottom);
