// The files of a user's folder that is to be imported. It may be a folder, a zip of one such as an
// export, or a save or the settings by itself.
#pragma once

#include "base/os/zip_reader.h"

enum { USER_MAX_BYTES = 256 << 20, USER_MAX_FILES = 20000 }; // of an export, zipped or not

typedef struct {
    char *path;
    FileEntries files; // sorted, and named from the user's folder
    ZipReader *zip;    // or NULL
    bool alone;        // `path` is the only file
} UserFiles;

// True for what is meant as one, and not as a pack or a level. A zip must be whole enough to list.
bool user_files_are_at(const char *path);

// False for what the game can make again, and for earlier exports.
bool user_file_travels(const char *name);

// Checks every name, and a zip's sizes and checksums. Close it either way.
bool user_files_open(UserFiles *user, const char *path, Diagnostics *diagnostics);
void user_files_close(UserFiles *user);

bool user_files_read(const UserFiles *user, const FileEntry *file, Text *bytes,
                     Diagnostics *diagnostics);
