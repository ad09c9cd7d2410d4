// The page that follows the results of a level that has a debriefing.
#pragma once

#include "app/play/play.h"

void debriefing_open(App *app, Play *play);
