// What the level might still do for the ships: the waves that can come, the gates that can open and
// the keys that can be had. What is in reach is read from the last flood of `scratch->probe`.
#pragma once

#include "sim/world.h"

typedef enum {
    OUTLOOK_HOPEFUL, // whatever a trigger, plate or door needs is taken to be in reach
    OUTLOOK_WARY,
} Outlook;

// Fills `scratch->prospects` and `scratch->keys_in_prospect`.
void prospects_weigh(World *world, Outlook outlook);

// True when the object could be got to as the level began, and its `shape` now cannot.
bool prospects_is_lost(const World *world, int object, const Shape *shape);

// The same, and no ship can get a shot at it either.
bool prospects_is_out_of_range(const World *world, int object, const Shape *shape);
