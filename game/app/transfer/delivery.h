// Takes in the files that were dropped on a web page. The page has only copies of them, so levels
// and packs are kept in the user's folder, and a Tiled map is kept as the level that it makes.
#pragma once

#include "app/app.h"

// `folder` holds them. This says what was kept and reports errors. It returns the path of the one
// thing to open, which the caller frees, or NULL.
char *delivery_take(App *app, const char *folder);
