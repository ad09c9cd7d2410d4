// Changes the pack that is in force in a running game: its definitions, art, sound and text.
#pragma once

#include "app/app.h"

// Puts the pack at `path` in force, or for NULL the shipped one. After errors it shows them,
// changes nothing and returns false. The earlier pack and definitions stay valid until the title
// is the only screen.
bool app_use_pack(App *app, const char *path);

// The same, but the caller reports the errors.
bool app_try_pack(App *app, const char *path, Diagnostics *diagnostics);
