// The page that lists a ship's upgrades, combinations and rules, and shows the card of each.
#pragma once

#include "app/play/play.h"

// With `in_level` it shows the ships as the level in play has them, and otherwise as the run does.
void build_sheet_open(App *app, Play *play, int player, bool in_level);
