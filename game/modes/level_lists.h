// The lists of level files that several modes draw on. The caller frees each with path_list_free.
#pragma once

#include "modes/mode.h"

#define CAMPAIGN_FOLDER "campaign"

// The campaign's level files in order. `levels` is the levels/ folder.
PathList campaign_paths(const char *levels);

// The campaign's levels whose goal is a boss. A level with errors is left out, with a warning.
PathList boss_paths(const LevelSources *sources, Diagnostics *diagnostics);
