// Lays the cards out in rows under their zones, and follows the pointer over them.
#pragma once

#include "app/editor/campaign/state.h"

typedef enum { BOARD_NOTHING, BOARD_OPEN, BOARD_DROP } BoardRequest;

// A request is about the selected level. A drop is at `drag.target`.
BoardRequest board_run(CampaignScreen *screen, Aabb area);

// The level whose card is nearest in the row above or below, as `step` is -1 or 1.
int board_level_in_next_row(const Lineup *lineup, int level, int step);
