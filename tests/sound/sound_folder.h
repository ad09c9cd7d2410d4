// A scratch sound folder for one test, filled by the real generator.
#pragma once

#include "base/text/text.h"

// The folder is removed when the test ends.
const char *sound_folder(void);
const char *sound_folder_root(void); // holds it as sound/, as assets/ and a pack do

// The path of a file in it. The result lasts until the next call.
const char *sound_folder_path(const char *name);

void sound_folder_write(const char *name, const char *text);

// Both return the generator's exit status and add what it printed to `messages`, unless NULL.
int sound_folder_make_effects(const char *recipe, Text *messages);
int sound_folder_make_music(const char *piece, const char *recipe, Text *messages);
