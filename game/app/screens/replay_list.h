// The screen that lists the recent and the best replays, and opens them in the viewer.
#pragma once

#include "app/app.h"

void replay_list_open(App *app);
