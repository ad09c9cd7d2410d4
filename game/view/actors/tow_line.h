// Draws each hook's line: the cable, the claw, and the sweep of a load that is being swung.
#pragma once

#include "view/frame.h"

void tow_lines_draw_cables(const Frame *frame); // under the actors
void tow_lines_draw_claws(const Frame *frame);  // over them
