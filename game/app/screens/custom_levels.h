// The menu of the levels in the user's folder and the example levels, to play or to edit.
#pragma once

#include "app/app.h"

void custom_levels_open(App *app);
