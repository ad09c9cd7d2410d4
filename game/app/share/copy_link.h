// Puts a level's link on the clipboard, and tells the player how that went.
#pragma once

#include "app/app.h"

// `bytes` are in the .lvl format, and `data` has the pack that the level is played in.
void copy_link(App *app, const char *path, const Text *bytes, const GameData *data);
