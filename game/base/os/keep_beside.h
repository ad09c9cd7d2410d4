// Adds a file to a folder without replacing one that is there.
#pragma once

#include "base/diagnostics.h"

typedef enum { KEPT_NOT, KEPT_ALREADY, KEPT_AS_NAMED, KEPT_RENAMED } KeptHow;

typedef struct {
    KeptHow how;
    char *path; // the caller frees it
} KeptFile;

// Writes to the first of NAME.END, NAME-2.END and so on that is free, unless one on the way holds
// these bytes already. It makes the folder.
KeptFile keep_beside(const char *path, const Text *bytes, Diagnostics *diagnostics);

// The path with that number in its name, or as it is for 1. The caller frees it.
char *numbered_path(const char *path, int number);

bool file_holds(const char *path, const Text *bytes);

// As file_write, but it makes the folder first.
bool file_write_with_folder(const char *path, const Text *bytes, Diagnostics *diagnostics);
