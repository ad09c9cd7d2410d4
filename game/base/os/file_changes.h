// Removes files, and tells a listener of every change that the game makes to the disk. With
// file_write and folder_make, this is the only way in which it makes one.
#pragma once

#include "base/diagnostics.h"

// Removes a file, a link or an empty folder. It is no error when there is none. `diagnostics` may
// be NULL.
bool file_remove(const char *path, Diagnostics *diagnostics);

typedef enum { FILE_WRITTEN, FILE_REMOVED, FOLDER_MADE } FileChange;

// It is called after the change, with the absolute and simplified path. Temporary files are not
// told.
typedef void (*FileListener)(FileChange change, const char *path);

void file_set_listener(FileListener listener); // there is one at most; NULL for none
