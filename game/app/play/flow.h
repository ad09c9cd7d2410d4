// The order of events in a run: briefing, level, results, questions, and so on to the ending.
#pragma once

#include "app/play/play.h"

// Begins the loaded level, or the question that a resumed run left open.
void play_start(App *app, Play *play);

// The play screen must be on top. Menus use play_request.
void play_perform(App *app, Play *play, PlayAction action);

// Finishes the level, and opens its results.
void play_show_results(App *app, Play *play);
