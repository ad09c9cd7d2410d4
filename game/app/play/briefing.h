// The menu before a level, which shows its place in the run, title, story, goal and map.
#pragma once

#include "app/play/play.h"

void briefing_open(App *app, Play *play);
