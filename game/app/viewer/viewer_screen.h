// The screen that plays a replay file, with pause, seek, speed and the inspector.
#pragma once

#include "app/app.h"

// Returns false when it has reported an error and opened nothing.
bool viewer_open(App *app, const char *path, bool hitboxes);
