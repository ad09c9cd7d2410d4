// Makes one zip of the user's folder. Unzipped, it is such a folder again.
#pragma once

#include "base/diagnostics.h"

// Where the files come to more than `max_bytes`, the largest are left out, with a warning for each,
// so that the rest can still be imported.
bool user_export(const char *folder, size_t max_bytes, Text *zip, Diagnostics *diagnostics);
