// Opens a file that was dropped on the window, double-clicked or named by `pushout FILE`.
#pragma once

#include "app/app.h"

// False, with an error, for a file of the game's that there is no screen for.
bool file_can_be_opened(const char *path, Diagnostics *diagnostics);

// With `at_once` a level skips its briefing. False when it has reported an error and opened
// nothing.
bool open_file(App *app, const char *path, bool at_once);
