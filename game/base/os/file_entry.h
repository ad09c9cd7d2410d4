// One name in a folder or in a zip file.
#pragma once

#include <stdint.h>

#include "base/memory.h"

typedef enum { ENTRY_FILE, ENTRY_FOLDER, ENTRY_LINK, ENTRY_SPECIAL } EntryType;

typedef struct {
    char *name;
    EntryType type;
    uint64_t size; // unpacked
    int number;    // its place in a zip
} FileEntry;

// The list owns the names.
typedef LIST(FileEntry) FileEntries;

void file_entries_sort(FileEntries *entries); // by the bytes of their names
void file_entries_free(FileEntries *entries);

// The index of the first of the sorted entries whose name is not before `name`.
int file_entries_search(const FileEntries *entries, const char *name);

const FileEntry *file_entries_find(const FileEntries *sorted, const char *name); // or NULL
