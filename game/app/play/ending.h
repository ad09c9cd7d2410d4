// The victory screen, which shows the mode's closing text and the totals of the run.
#pragma once

#include "app/play/play.h"

void ending_open(App *app, Play *play);
