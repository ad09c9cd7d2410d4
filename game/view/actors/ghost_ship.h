// Draws the ghost of the player's best run, or of a rival.
#pragma once

#include "profile/ghost.h"
#include "view/frame.h"

void ghost_ship_draw(const Frame *frame, const Ghost *ghost); // `ghost` may be NULL
