// The menu after a level, which shows the statistics and rank of a win, or the cause of a loss.
#pragma once

#include "app/play/play.h"

void results_open(App *app, Play *play);
