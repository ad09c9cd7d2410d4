// Watches for a level that can no longer be won, and ends it with the reason. What is certain ends
// it at once. What is only likely, or was so from the start, ends it after a long time without
// progress.
#pragma once

#include "sim/world.h"

// Call every tick. At intervals it also recalls stuck enemies and crates.
void softlock_update(World *world);
