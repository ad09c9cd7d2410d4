// Reads only the `pack` key of a level or a map. The rest of a level cannot be read until that
// pack's definitions are known.
#pragma once

#include "base/diagnostics.h"

typedef struct {
    char *name;
    Place place; // its path is the caller's, and its line is `line_text`
    char *line_text;
} PackName;

// False when the level names no pack or cannot be read. Free the name either way.
bool pack_name_read(PackName *named, const char *path);

// The same for the bytes of a .lvl that need not be in a file.
bool pack_name_find(PackName *named, const char *path, const Text *bytes);
void pack_name_free(PackName *named);
