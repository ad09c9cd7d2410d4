// The ways into a pack. Each returns false when it has reported an error and opened nothing.
#pragma once

#include "app/app.h"

// Opens the first menu of the pack that has just been put in force. Leaving it ends the pack.
bool pack_entry_open_menu(App *app);

// For a pack that was dropped on the window. A zip is installed first; a folder is played where it
// is, so that edits to it show.
bool pack_entry_drop(App *app, const char *path);
