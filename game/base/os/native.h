// The calls on files that differ between systems. posix/ and windows/ each define all of them, and
// only base/os uses them.
#pragma once

#include <stdio.h>

#include "base/math/hash.h"
#include "base/os/file_entry.h"
#include "base/os/path.h"

// Why a call failed, in words that last until the next call. NULL when it did not.
typedef const char *Fault;

typedef struct {
    EntryType type;
    uint64_t size;
    uint64_t device, number; // together they tell one file from another
    int64_t modified;
    Hash stamp;
} NativeStatus;

Fault native_status(const char *path, NativeStatus *status); // of what a link leads to
bool native_is_link(const char *path);

// False when the system finds the path although its last name is stored otherwise, as Windows does
// for another letter case, a short name or a final dot.
bool native_is_spelt_as_stored(const char *path);

// The caller frees these paths, which have forward slashes. They are NULL on failure.
char *native_real_path(const char *path);
char *native_start_folder(const char *root); // where a path with this root, or with "", starts

typedef struct {
    const char *name;
    Hash stamp; // of a plain file, where the listing tells it at no cost; else 0
} NativeName;

typedef bool (*NativeVisitor)(NativeName found, void *context);

// Calls `visit` for each name but "." and "..", until it returns false.
Fault native_list(const char *folder, NativeVisitor visit, void *context);

// Opens a file to read its bytes. Others may still replace or remove it.
Fault native_open(const char *path, FILE **file);

// Where writing to `path` lands, at the end of any links. It need not exist. The caller frees it.
Fault native_write_target(const char *path, char **target);

// Writes the new file `temporary`, flushes it to the disk and renames it over `path`.
Fault native_replace(const char *path, const char *temporary, const char *bytes, size_t size);

Fault native_remove(
    const char *path); // a file, a link or an empty folder; a missing one is no fault
Fault native_make_folder(const char *path, bool is_private); // nor is one that exists

uint32_t native_process_id(void);

// Removes the temporary file of that process, unless the process or another still needs it.
void native_remove_abandoned(const char *temporary, uint32_t process);
