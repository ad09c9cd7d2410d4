// Chooses a language for the player.
#pragma once

#include "base/search_path.h"
#include "platform/bindings.h"

// Returns `wanted` if it is installed, else the system's first installed language, else "en".
Label locale_choose(SearchPath search, const char *wanted);
