// The page that sums up a Descent, won or lost, and offers the next.
#pragma once

#include "app/play/play.h"

void summary_open(App *app, Play *play);
