// The options screen. A change takes effect at once, and is saved when the screen closes.
#pragma once

#include "app/app.h"

void options_open(App *app);
