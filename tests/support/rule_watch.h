// Watches the promises of the rules, by plain loops that do not lean on the passes: no plate or key
// is skipped, nothing appears inside a solid, and what hurts a ship touches it.
#pragma once

#include "base/text/text.h"
#include "sim/world.h"

// Call after each tick. False, with the fault described, when a promise was broken.
bool rule_watch_check(const World *world, Text *fault);
