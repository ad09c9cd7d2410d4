// Closing the window and dropping a file on it both close every screen. These let a screen with
// unsaved work refuse, and ask first when one has a run at stake.
#pragma once

#include "app/app.h"

// Closing again answers the question. After a signal, as from a script or a logout, nobody may be
// there to answer, so the game then closes by itself in a few seconds.
void leave_by_closing(App *app);
void leave_for_file(App *app, const char *path);

// The same, with another way to open the file. That returns false when it has opened nothing.
typedef bool (*Opener)(App *app, const char *path);
void leave_for(App *app, const char *path, Opener open);
