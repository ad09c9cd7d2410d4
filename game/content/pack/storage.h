// Where a pack's files are kept, in a folder or a zip. They are mounted while this is open.
#pragma once

#include "base/diagnostics.h"
#include "base/os/file_entry.h"

typedef struct PackStorage PackStorage;

typedef enum {
    STORAGE_GLANCE,  // enough to read one file safely: no folder is walked, and nothing unpacked
    STORAGE_CHECKED, // every file is held to the limits, and a zip's are tested for damage
} StorageCare;

// Returns NULL after errors.
PackStorage *storage_open(const char *root, StorageCare care, Diagnostics *diagnostics);
void storage_close(PackStorage *storage); // NULL is allowed

// As they were when it was opened with STORAGE_CHECKED: see contents.h.
const FileEntries *storage_files(const PackStorage *storage);
