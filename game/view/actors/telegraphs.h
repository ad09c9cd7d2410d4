// This module draws the warnings of enemy attacks and spawns, hazards, and each enemy's status and
// health bar. Only warnings and attacks use the danger colour.
#pragma once

#include "view/frame.h"

void telegraphs_draw_floor(const Frame *frame);
void telegraphs_draw(const Frame *frame);
