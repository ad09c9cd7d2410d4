// The load on a hook's line. It is a shoved body whose velocity the line sets anew on each tick, so
// it meets walls and crowds by the same rules as any other.
#pragma once

#include "sim/contact/body.h"

void swing_begin(World *world, int player, BodyRef load);

// False once the line has let go.
bool swing_update(World *world, int player, BodyRef load);

// The circle that the load is drawn to. It starts tight, and widens while the button is held.
float swing_radius(const World *world, int player, BodyRef load);
