// The line of JSON that --trace prints after each tick.
#pragma once

#include "sim/world.h"

void trace_print(const World *world);
