// This module draws the players' ships, and the gauges around each: the graze ring, the dash
// charges and the progress of a revival.
#pragma once

#include "view/actors/common.h"

void ships_draw(const struct Actors *actors, const Frame *frame, DrawPass pass);

// The ghosts of a dash, and a dark patch under each ship, so that a pale hull shows in a flash.
void ships_draw_backing(const struct Actors *actors, const Frame *frame);

void ships_draw_overlays(const Frame *frame);
