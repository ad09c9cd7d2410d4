// The menu of a shop, a repair, a gamble or a vault, for the next player who has deals.
#pragma once

#include "app/play/play.h"

void deals_open(App *app, Play *play);

// Leaves for a player who has had the one deal that a stop allows, and any picks that it gave.
void deals_leave_if_done(App *app, Play *play);
