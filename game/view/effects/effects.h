// Turns the simulation's events into things to see and feel. Each event type has a cue: a function
// that adds particles, marks and popups, jolts the camera and may ask for hit-stop.
#pragma once

#include "view/effects/context.h"

// Ages what is there and plays the world's events. Returns the ticks of hit-stop, as `look` scales
// them.
int effects_tick(EffectContext context);

void effects_draw_flash(const Effects *effects, const Frame *frame); // additive
