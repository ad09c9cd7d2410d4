// Draws enemies' beams and shells, and the marks that warn of them.
#pragma once

#include "view/frame.h"

void hazards_draw_floor(const Frame *frame);
void hazards_draw(const Frame *frame);

// How far a countdown from `total` ticks has come in this frame, from 0 to 1.
float countdown_progress(const Frame *frame, int left, int total);
