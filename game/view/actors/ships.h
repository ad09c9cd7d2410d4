// This module draws the players' ships, and the gauges around each: the graze ring, the dash
// charges and the progress of a revival.
#pragma once

#include "view/actors/common.h"

void ships_draw(const struct Actors *actors, const Frame *frame, DrawPass pass);
void ships_draw_overlays(const Frame *frame);
