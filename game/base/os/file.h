// Reads and writes whole files, and lists and makes folders. Links are followed. A function that
// takes diagnostics adds an error with the path and the cause when it fails.
//
// The same functions reach the files of an open pack, in a folder or in a zip: see mount.h.
//
// base/os is the only folder that calls the operating system. Its headers use only standard C, so
// a port replaces the .c files and nothing else.
#pragma once

#include "base/diagnostics.h"
#include "base/math/hash.h"
#include "base/os/path.h"

// All zero when there is nothing at the path.
typedef struct {
    bool exists, is_folder;
    int64_t modified; // seconds since 1970
    Hash stamp;       // changes whenever the file is written or replaced
} FileInfo;

// Refuses at once a folder, a device, a pipe, or more than `max_bytes`.
bool file_read(const char *path, size_t max_bytes, Text *bytes, Diagnostics *diagnostics);

// Reads no more than the first `size` bytes. Refuses what file_read does, whatever the length.
bool file_read_start(const char *path, size_t size, Text *bytes, Diagnostics *diagnostics);

// Replaces the file atomically: after a kill or a full disk it is whole, either old or new.
bool file_write(const char *path, const char *bytes, size_t size, Diagnostics *diagnostics);

bool file_exists(const char *path); // true for a folder too
FileInfo file_info(const char *path);

// The absolute path without links, "." or "..", which the caller frees. NULL when it is missing.
char *file_real_path(const char *path);

bool file_is_mounted(const char *path);

// For a mounted path that is missing: that of a file whose name differs only in letter case, which
// the caller frees. Otherwise NULL.
char *file_with_other_case(const char *path);

// False when `from` is in a mounted folder or zip and `path`, which that file names, is not.
bool file_may_refer_to(const char *from, const char *path);

// True when both lead to one regular file, by whatever links. Either may be NULL.
bool file_is_same(const char *a, const char *b);

bool folder_exists(const char *path);

// Makes the folder and its missing parents.
bool folder_make(const char *path, Diagnostics *diagnostics);

// The paths directly in `folder` that end in `suffix`, sorted by bytes. Names that start with a
// dot are left out. The list is empty when the folder is missing.
PathList folder_list(const char *folder, const char *suffix);
