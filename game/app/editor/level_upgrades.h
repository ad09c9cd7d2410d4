// The rows of the Level tab for the upgrades that the level lends the ships.
#pragma once

#include "app/editor/state.h"

void level_upgrades_run(EditorScreen *screen, const Level *level);
