// The title screen, which is always at the bottom of the stack. The attract mode plays behind it.
#pragma once

#include "app/app.h"

void title_open(App *app);
