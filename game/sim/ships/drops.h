// Keeps drops within reach. One that comes to rest where no ship can get to it, as over a pit or in
// a sealed pocket, floats over whatever is in the way to the nearest place where one can. What the
// level placed stays where it is.
#pragma once

#include "sim/world.h"

void drops_create(World *world);
void drops_free(World *world);

// Call once a tick. At intervals it sets the drops that are out of reach gliding.
void drops_update(World *world);

// Moves a drop that is gliding. False for any other pickup.
bool drop_glide(Pickup *pickup);
