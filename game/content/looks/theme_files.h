// Reads the files of a themes/ folder as definitions. A file's [theme] is named after the file.
#pragma once

#include "base/config.h"
#include "base/os/path.h"

#define DECOR_FILE "decor.def" // lies among them, but holds scenery, which the view reads

// The theme files that go with the definitions in `defs_folder`: those of the folder themes beside
// a folder that is called defs.
PathList theme_files_beside(const char *defs_folder);

// False after errors, and for a file whose name cannot be a theme's, which gets a warning. Free the
// config either way.
bool theme_file_load(Config *config, const char *path, Diagnostics *diagnostics);
