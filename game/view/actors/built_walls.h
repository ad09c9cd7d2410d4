// Draws the walls that masons have left: a row of blocks in a frame of the builder's colour.
#pragma once

#include "view/frame.h"

void built_walls_draw(const Frame *frame);
