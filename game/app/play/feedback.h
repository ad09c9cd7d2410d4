// Turns the events of the last tick into sound and pad rumble.
#pragma once

#include "app/app.h"

// `lens` is that of the last frame drawn, and places the listener. Before the first frame its scale
// is zero, and only a voice on the radio is played.
void feedback_play_sounds(App *app, const World *world, Lens lens);

// Gives each player's pad the strongest rumble among the events that concern their ship.
void feedback_rumble(App *app, const World *world);
