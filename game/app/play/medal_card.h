// The results of an attempt at a challenge: its medal, the next mark, and a quick way to go again.
#pragma once

#include "app/play/play.h"

void medal_card_open(App *app, Play *play);
