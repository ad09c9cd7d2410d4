// This module draws what enemies' abilities do: chains, beams between partners, welds, pulls, the
// ring of a blast that is about to go off, and the marks that a ship's weapons leave.
#pragma once

#include "view/frame.h"

void abilities_draw_floor(const Frame *frame);
void abilities_draw(const Frame *frame);
