// Watches the promises that bodies make to each other from one tick to the next: obstacles never
// sink into each other or into a ship, and nothing that is not shoved jumps.
#pragma once

#include "base/text/text.h"
#include "sim/world.h"

// What the world was like before the tick.
typedef struct {
    float top_speed;  // of all that moves by itself
    int *generations; // of the obstacles, since one may be spawned on top of anything
    int *flown;       // by body_index: the last tick that ended with the body shoved
} BodyWatch;

BodyWatch body_watch_create(const World *world);
void body_watch_free(BodyWatch *watch);

// Call after each tick. False, with the fault described, when a promise was broken.
bool body_watch_check(BodyWatch *watch, const World *world, Text *fault);
