// The menu in which the crew chooses its way down. It is also the briefing of each way's level.
#pragma once

#include "app/play/play.h"

void route_open(App *app, Play *play);
