// The level editor as a screen: it lays out the map, the bars and the panels, and routes events to
// them.
#pragma once

#include "app/app.h"

// `path` need not exist yet. NULL starts a new level in the user's folder. Returns false when it
// has reported an error and opened nothing.
bool editor_open(App *app, const char *path);

bool editor_is_screen(const Screen *screen); // and so an EditorScreen
