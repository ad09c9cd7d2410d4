// Shows what a dash would do now: which body it would shove, where that would fly, and what it
// would hit.
#pragma once

#include "sim/contact/body.h"
#include "view/frame.h"

// For a plain dash.
void shove_preview_draw(const Frame *frame, int player);

// The brackets and the flight of a body that the player would shove that way, if it can be shoved.
void shove_preview_draw_shove(const Frame *frame, int player, BodyRef body, Vec2 way, Color color);

void shove_preview_draw_brackets(const Frame *frame, BodyRef body, Vec2 way, Color color);
void shove_preview_draw_dashed(const Frame *frame, Vec2 from, Vec2 to, Color color);

// The flight of a body that would set out at this velocity. `color`'s alpha is the strength.
void shove_preview_draw_flight(const Frame *frame, BodyRef body, Vec2 velocity, Color color);
