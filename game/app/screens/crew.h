// The screen on which players join and leave, each with their own device. Afterwards
// input_player_count says how many there are.
#pragma once

#include "app/app.h"

void crew_open(App *app);
