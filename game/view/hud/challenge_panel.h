// The HUD of a challenge: the result so far against the marks, the strokes, and the retry key.
#pragma once

#include "view/hud/draw.h"

// In place of the score. Returns the y under it.
float challenge_panel_draw(const HudContext *context);

// A pip for each stroke that the level allows, at the top right under `top`. Returns the y under
// it.
float challenge_panel_draw_strokes(const HudContext *context, float top);

void challenge_panel_draw_retry(const HudContext *context);
