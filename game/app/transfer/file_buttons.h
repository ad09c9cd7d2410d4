// What takes the place of a file manager in a browser: buttons to download and to remove a file.
#pragma once

#include "app/app.h"

// A square button with the sprite ui/NAME.
UiItem file_button(App *app, Aabb area, const char *name);

// Asks, and then removes the file or folder.
void removal_ask(App *app, const char *path, const char *title);
