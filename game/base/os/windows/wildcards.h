// cmd and PowerShell leave * and ? in an argument for the program to expand.
#pragma once

#include "base/os/path.h"

// Adds the paths that match, in order, or the word itself when it has no wildcard or none match.
// Any part of a path may have wildcards. They ignore case, and skip names that start with a dot.
void wildcards_expand(const char *word, PathList *words);
