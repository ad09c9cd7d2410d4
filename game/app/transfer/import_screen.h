// Asks whether to import an export, a save or a user's folder, and then says what came of it.
#pragma once

#include "app/app.h"
#include "profile/transfer/user_import.h"

// False when it has reported an error and opened nothing.
bool import_screen_open(App *app, const char *path);

// Imports without asking, and puts the settings into effect.
Imported import_at_once(App *app, const UserFiles *files, Diagnostics *diagnostics);
