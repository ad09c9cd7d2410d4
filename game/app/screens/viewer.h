// Watching a replay.
#pragma once

#include "app/app.h"

// Pushes the viewer. False when the file cannot be played, which it has reported.
bool viewer_open(App *app, const char *path, bool hitboxes);
