// Loads a run's level and begins an attempt at it, also after its file has changed.
#pragma once

#include "app/play/play.h"

enum { QUICK_CHECK_TILES = 160 * 160 }; // checking a larger level would delay a reload

// Loads the run's next level. When it fails, the current stage is kept.
bool play_load_stage(App *app, Play *play, Diagnostics *diagnostics);

// Begins the loaded level as the run's next, with its briefing.
void play_begin_level(App *app, Play *play);

// Begins another attempt at it.
void play_begin_at_start(App *app, Play *play);

// Restarts the level if its file or the definitions have changed on disk.
void play_reload(App *app, Play *play);

// Restarts a playtest with this text, unless it has errors.
void play_reload_playtest(App *app, Play *play, const Text *text);

// If the level has come from a link, play goes on with its copy at `path`.
void play_follow_copy(App *app, Play *play, const char *path);
