// The lists of level files that several modes draw on. The caller frees each with path_list_free.
#pragma once

#include "modes/mode.h"

// The campaign's levels whose goal is a boss. A level with errors is left out, with a warning.
PathList boss_paths(const LevelSources *sources, Diagnostics *diagnostics);
