// Each screen remembers the pack that was in force when it was pushed, and gets it back when it is
// on top again. So whoever opens a screen in another pack need not undo that.
#pragma once

#include "app/app.h"

void screen_remember_pack(const App *app, Screen *screen);

// False when that pack no longer loads, which it reports.
bool screen_restore_pack(App *app, const Screen *screen);

// Puts in force the pack that the level lies in or names, or else the shipped one. False after
// errors, which it reports.
bool app_use_level_pack(App *app, const char *level);

// Call when a pack was put in force for a screen that then failed to open. It returns false.
bool app_undo_pack(App *app);
