// Makes a zip file in memory, with libzip. The same files give the same bytes at any time and in
// any time zone.
#pragma once

#include "base/diagnostics.h"
#include "base/os/file_entry.h"

// Adds to `zip` an archive of these files, whose names start in `folder`.
bool zip_write(const char *folder, const FileEntries *files, Text *zip, Diagnostics *diagnostics);
