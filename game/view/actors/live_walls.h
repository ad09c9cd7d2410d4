#pragma once

#include "view/actors/common.h"

#define CHARGE_COLOR RGB(0x9a8cffu)

// The glow of a live wall that runs, and the arcs that crawl along its edges. Additive.
void live_wall_draw_charge(const Frame *frame, const Obstacle *wall);
