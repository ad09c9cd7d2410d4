// The rails in the floor along which walls and turrets travel, and the lane that each wall sweeps.
#pragma once

#include "view/frame.h"

void tracks_draw(const Frame *frame);
