// The banner over a Descent's level that was won: its rank, and what it paid and cost. It passes by
// itself.
#pragma once

#include "app/play/play.h"

void cleared_open(App *app, Play *play);
