// Reads a zip file with libzip, and trusts nothing that the file says of itself.
#pragma once

#include "base/diagnostics.h"
#include "base/os/file_entry.h"

typedef struct ZipReader ZipReader;

typedef struct {
    size_t file_bytes; // of the zip itself, a whole number of MiB
    int files;         // only for the message: the list may be ten times as long, for litter
} ZipLimits;

// Reads the list of entries, in the zip's order. Their names are UTF-8 but otherwise unchecked.
// Encrypted or overlapping entries, and methods other than storing and deflating, are errors.
// Returns NULL after errors; free the entries either way.
ZipReader *zip_reader_open(const char *path, ZipLimits limits, FileEntries *entries,
                           Diagnostics *diagnostics);
void zip_reader_close(ZipReader *reader); // NULL is allowed

// Unpacks no more than the entry's stated size, and checks that size and its checksum. `bytes` may
// be NULL, to do only that.
bool zip_reader_read(ZipReader *reader, const FileEntry *entry, Text *bytes,
                     Diagnostics *diagnostics);
