// Tells cheaply whether anything under a folder has changed.
#pragma once

#include "base/math/hash.h"

// A hash that changes when the file, or any file under the folder, is saved, added or removed.
// Names that start with a dot do not count.
Hash tree_stamp(const char *path);
