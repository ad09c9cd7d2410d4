// This module turns the simulation's events into visual effects. An event's handler adds particles,
// decals and popups, shakes the camera and may ask for hit-stop.
#pragma once

#include "view/effects/context.h"

// Updates the existing effects, then handles the world's events. Returns the ticks of hit-stop,
// scaled by the player's setting.
int effects_tick(EffectContext context);

void effects_draw_flash(const Effects *effects, const Frame *frame); // additive
