// Paths as strings. Nothing here touches the disk; base/os/file.h does.
#pragma once

#include <stdbool.h>

#include "base/memory.h"

// The list owns its strings.
typedef LIST(char *) PathList;

void path_list_sort(PathList *paths); // by bytes, so that the locale has no effect
void path_list_free(PathList *paths);

char *path_join(const char *folder, const char *name);      // the caller frees it
const char *path_name(const char *path);                    // what follows the last slash
bool path_has_suffix(const char *path, const char *suffix); // ignoring case

// The path without "." and empty parts or a final slash, and with each ".." taken back where a name
// precedes it. The caller frees it. It is "" for the current folder.
char *path_simplified(const char *path);

// What follows `folder` and a slash in `path`, or NULL when it does not start with them.
const char *path_under(const char *folder, const char *path);
