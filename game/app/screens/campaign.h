// The first menu of the campaign in force: the difficulty. It leads to the level select.
#pragma once

#include "app/app.h"

void campaign_open(App *app);
