// The order of events in a run: briefing, level, results, upgrade, and so on to the ending. It
// opens the menus and reports each level to the profile.
#pragma once

#include "app/play/play.h"

// Loads the run's next level. When it fails, the current stage is kept.
bool play_load_stage(App *app, Play *play, Diagnostics *diagnostics);

// Begins the loaded level, or the question that a resumed run left open.
void play_start(App *app, Play *play);

// The play screen must be on top. Menus use play_request.
void play_perform(App *app, Play *play, PlayAction action);

// Takes the attempt's result and records it in the profile. A second call does nothing.
void play_finish_level(App *app, Play *play);
void play_show_results(App *app, Play *play); // the same, and opens the results

// Restarts the level if its file or the definitions have changed on disk.
void play_reload(App *app, Play *play);
