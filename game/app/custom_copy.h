// Names and writes new files among the player's custom levels, never in place of another.
#pragma once

#include "app/app.h"

// A file name without its ending, made of the title in a level's text, such as "cargo-lift".
void custom_name_from_text(const Text *text, char name[NAME_SIZE]);

// NAME.lvl in the user's levels, or NAME-2.lvl and so on when that is taken. It makes the folder.
// The caller frees the path. NULL after an error, which it reports.
char *custom_copy_path(App *app, const char *name);

// Writes the text at such a path, named after its title, and returns it likewise.
char *custom_copy_write(App *app, const Text *text);
