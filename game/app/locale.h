// Finds the languages that are installed, and chooses one for the player.
#pragma once

#include "base/os/file.h"
#include "platform/bindings.h"

// The codes of the languages under `assets`. Free it with path_list_free.
PathList locale_list(const char *assets);

// Returns `wanted` if it is installed, else the system's first installed language, else "en".
Label locale_choose(const char *assets, const char *wanted);
