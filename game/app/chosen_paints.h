// Which paint each player's ship wears: the one that the save remembers, while it is open.
#pragma once

#include "app/app.h"

// Hands the choices to the view. Call it when a choice or a lock may have changed.
void chosen_paints_apply(App *app);

// The caller writes the profile.
void chosen_paint_remember(App *app, int player, int paint);
