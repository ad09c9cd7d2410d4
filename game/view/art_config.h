// These helpers are shared by the readers of theme files and rig files.
#pragma once

#include "base/config.h"
#include "view/canvas.h"

// Reads a colour: six hexadecimal digits, after an optional #.
void art_config_color(const ConfigEntry *entry, Color *color, Diagnostics *diagnostics);

// Checks the part of a file before its first heading, which may hold only `format`.
void art_config_preamble(const ConfigSection *section, int format, Diagnostics *diagnostics);

// Terminates the next word in place, moves the cursor past it and returns it. Returns "" at the end
// of the text.
char *art_config_take_word(char **cursor, const char *separators);
