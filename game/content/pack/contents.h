// Lists the files of a pack, and holds them to the rules that keep a stranger's pack safe. A folder
// and a zip are held to the same ones. What editors and operating systems leave about is left out.
#pragma once

#include "base/diagnostics.h"
#include "base/os/file_entry.h"

enum {
    PACK_MAX_FILES = 2000,
    PACK_MAX_BYTES = 256 << 20,     // unpacked
    PACK_MAX_FILE_BYTES = 32 << 20, // of one file
    PACK_MAX_TEXT_BYTES = 16 << 20, // of the .def and .lang files together, which are read at once
    PACK_MAX_DEPTH = 8,             // of folders
    PACK_MAX_NAME_BYTES = 200,      // of a file's name with its folders
};

// True when `path` is in an open pack's folder, but would be left out of its zip.
bool contents_leave_out(const char *path);

// False for a name with its folders that leads outside, or has a backslash or a control character.
bool contents_name_is_portable(const char *name);

// Both stop at the first error. The files are sorted, and named from the folder that holds
// pack.def, in composed UTF-8 with forward slashes. Free them either way.
bool contents_of_folder(const char *root, FileEntries *files, Diagnostics *diagnostics);
bool contents_of_zip(const char *root, const FileEntries *entries, FileEntries *files,
                     Diagnostics *diagnostics);
