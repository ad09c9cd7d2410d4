// Draws the insides of pits, so that those that touch look like one.
#pragma once

#include "view/frame.h"

// Sorts `pits` from the top down.
void pits_draw(const Frame *frame, Aabb *pits, int count);
