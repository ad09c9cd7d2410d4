// Shows every feat, with how far the player has got and what it opens.
#pragma once

#include "app/app.h"

// The focus starts on a feat that is new, or else on the nearest goal.
void feats_screen_open(App *app);
