// The screen that plays a replay file, with pause, seek, speed and the inspector.
#pragma once

#include "app/app.h"

// Returns false when it has reported an error and opened nothing.
bool viewer_open(App *app, const char *path, bool hitboxes);
bool viewer_open_from_card(App *app, const char *path); // to which its Race button then returns
