// The title's card of what the player has done: the ship in its paint, trophies, ranks, feats and
// the nearest goal.
#pragma once

#include "app/app.h"

// It is one widget, which leads to the feats.
UiItem trophy_shelf_run(App *app);
