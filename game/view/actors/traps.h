// Draws the mines, flames and frost that upgrades leave on the floor.
#pragma once

#include "view/frame.h"

void traps_draw(const Frame *frame);
