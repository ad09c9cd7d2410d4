// A scratch sound folder for one test, filled by the real generator.
#pragma once

#include "base/text/text.h"

// The folder is removed when the test ends.
const char *studio_folder(void);

// The path of a file in it. The result lasts until the next call.
const char *studio_path(const char *name);

void studio_write(const char *name, const char *text);

// Both return the generator's exit status and add what it printed to `messages`, unless NULL.
int studio_make_effects(const char *recipe, Text *messages);
int studio_make_music(const char *piece, const char *recipe, Text *messages);
