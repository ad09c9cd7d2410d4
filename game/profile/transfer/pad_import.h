// Joins an imported gamecontrollerdb.txt to the user's own.
#pragma once

#include "base/diagnostics.h"

// Adds the lines of `bytes` that the file at `path` lacks, and leaves its own bytes as they are.
// `name` is for messages. True when something was added.
bool pad_mappings_import(const char *path, const char *name, const Text *bytes,
                         Diagnostics *diagnostics);
