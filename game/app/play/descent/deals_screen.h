// The menu of a shop, a repair, a gamble or a vault, for the next player who has deals.
#pragma once

#include "app/play/play.h"

void deals_open(App *app, Play *play);
