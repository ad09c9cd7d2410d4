// The part of the hangar in which a paint is chosen. A choice takes effect at once.
#pragma once

#include "app/app.h"

enum { NO_PAINT = -1 };

// A row with that ship in every paint, for a lone player, and over it the name of the paint in
// view or how to open it. Returns the paint that has the focus, or NO_PAINT.
int hangar_paints_run(App *app, const ShipDef *ship, Aabb area);

// Gives the player the next open paint, or with a `step` of -1 the one before.
void hangar_paints_cycle(App *app, int player, int step);

const char *hangar_paint_name(const App *app, int paint);
