// The moment in which upgrades join into a combination.
#pragma once

#include "app/play/play.h"

// Opens a page for each combination that the player's ship has now and lacked as `before`, over the
// present menu. Returns whether there was one.
bool combination_formed_open(App *app, Play *play, int player, const Loadout *before);
