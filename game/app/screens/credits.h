// The credits screen.
#pragma once

#include "app/app.h"

void credits_open(App *app);
