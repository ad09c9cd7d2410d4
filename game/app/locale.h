// Finds the languages that are installed, and chooses one for the player.
#pragma once

#include "base/os/file.h"
#include "base/search_path.h"
#include "platform/bindings.h"

// The codes of the languages on the search path. Free it with path_list_free.
PathList locale_list(SearchPath search);

// Returns `wanted` if it is installed, else the system's first installed language, else "en".
Label locale_choose(SearchPath search, const char *wanted);
