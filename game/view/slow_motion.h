// Time slows as a boss goes over the edge. Like hit-stop, this changes only when ticks are run.
#pragma once

#include "view/frame.h"

// The share of the usual speed at which to play on, which is above 0.
float slow_motion_speed(const World *world, const Look *look);
