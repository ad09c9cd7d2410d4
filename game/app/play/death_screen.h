// "See what happened": the last seconds of a lost level in slow motion. It opens over the results.
#pragma once

#include "app/play/play.h"

// False after a win, and after a loss that had no one moment, such as a goal out of reach.
bool death_screen_can_open(const Play *play);
void death_screen_open(App *app, Play *play);
