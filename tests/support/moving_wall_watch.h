// Watches the promise of moving walls: no ship, wreck, enemy, obstacle, pickup or shot ends a tick
// inside one, or on its other side.
#pragma once

#include "base/text/text.h"
#include "sim/world.h"

// Call after each tick. False, with the fault described, when the promise was broken.
bool moving_wall_watch_check(const World *world, Text *fault);
