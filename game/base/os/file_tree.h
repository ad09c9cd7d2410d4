// A folder with all that lies in it, at any depth.
#pragma once

#include "base/diagnostics.h"
#include "base/os/file_entry.h"

enum { FILE_TREE_MAX_DEPTH = 16 }; // in folders; it also ends loops of links

// The files under `root`, sorted, and named from there with forward slashes. Links are followed,
// and hidden names are left out. Meeting more than `most` names is an error. Free the list either
// way.
bool file_tree_list(const char *root, int most, FileEntries *files, Diagnostics *diagnostics);

// Removes a file, or a folder with all in it. A link is removed, and not what it leads to.
bool file_tree_remove(const char *path, Diagnostics *diagnostics);
