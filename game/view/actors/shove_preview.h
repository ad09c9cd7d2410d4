// Shows what a dash would do now: which body it would shove, where that would fly, and what it
// would hit.
#pragma once

#include "sim/contact/body.h"
#include "view/frame.h"

void shove_previews_draw(const Frame *frame);

// The flight of a body that would set out at this velocity. `color`'s alpha is the strength.
void shove_preview_draw_flight(const Frame *frame, BodyRef body, Vec2 velocity, Color color);
