// Whole files and folders. A failure adds a diagnostic that names the path and the cause.
#pragma once

#include "base/diagnostics.h"

typedef LIST(char *) PathList;

// Refuses at once a folder, a device, a pipe, or more than `max_bytes`.
bool file_read(const char *path, size_t max_bytes, Text *bytes, Diagnostics *diagnostics);

// Reads no more than the first `size` bytes. Refuses what file_read does, whatever the length.
bool file_read_start(const char *path, size_t size, Text *bytes, Diagnostics *diagnostics);

// Replaces the file atomically: after a kill or a full disk it is whole, either old or new.
bool file_write(const char *path, const char *bytes, size_t size, Diagnostics *diagnostics);

bool file_exists(const char *path);

// True when both lead to one regular file, by whatever links. Either may be NULL.
bool file_is_same(const char *a, const char *b);

// Makes the folder and its missing parents.
bool folder_make(const char *path, Diagnostics *diagnostics);

// The paths directly in `folder` that end in `suffix`, sorted by bytes. Empty when it is missing.
PathList folder_list(const char *folder, const char *suffix);
void path_list_free(PathList *paths);

char *path_join(const char *folder, const char *name);      // the caller frees it
const char *path_name(const char *path);                    // what follows the last slash
bool path_has_suffix(const char *path, const char *suffix); // ignoring case
