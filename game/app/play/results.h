// The menu after a level, which shows the statistics and rank of a win, or the cause of a loss.
#pragma once

#include "app/play/play.h"

void results_open(App *app, Play *play);

// The keys that work on any page of results, whose screen must be a PlayMenu.
bool results_handle_event(App *app, Screen *screen, const SDL_Event *event, InputResult news);
