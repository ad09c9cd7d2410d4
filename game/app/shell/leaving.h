// Closing the window and dropping a file on it both close every screen. These let a screen with
// unsaved work refuse, and ask first when one has a run at stake.
#pragma once

#include "app/app.h"

// Closing again while the question is up answers it, so that the system can still end the game.
void leave_by_closing(App *app);
void leave_for_file(App *app, const char *path);
