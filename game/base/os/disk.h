// The operating system's files as they are, whatever is mounted. file.h describes the functions
// that it has too, and is what other code should use.
#pragma once

#include "base/os/file.h"
#include "base/os/file_entry.h"

bool disk_read(const char *path, size_t max_bytes, Text *bytes, Diagnostics *diagnostics);
bool disk_read_start(const char *path, size_t size, Text *bytes, Diagnostics *diagnostics);
bool disk_write(const char *path, const char *bytes, size_t size, Diagnostics *diagnostics);
bool disk_remove(const char *path, Diagnostics *diagnostics);
FileInfo disk_info(const char *path);
char *disk_real_path(const char *path);
bool disk_is_same(const char *a, const char *b);
bool disk_make_folder(const char *path, Diagnostics *diagnostics);
PathList disk_list(const char *folder, const char *suffix);

// Adds the error for a file over `max_bytes`, and returns false.
bool disk_refuse_size(const char *path, size_t max_bytes, Diagnostics *diagnostics);

// Up to `most` of the names in the folder, hidden ones too, sorted. Links are not followed.
bool disk_entries(const char *folder, int most, FileEntries *entries, Diagnostics *diagnostics);

// Opens a plain file to read, and gives its size. NULL after an error.
FILE *disk_open(const char *path, uint64_t *size, Diagnostics *diagnostics);

// The folders that it makes are for the user alone.
bool disk_make_private_folder(const char *path, Diagnostics *diagnostics);

// The simplified path from the top of the file system, which need not exist. The caller frees it.
char *disk_absolute_path(const char *path);
