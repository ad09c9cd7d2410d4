// The side panel. The tabs for properties and problems are here, and the other two have files of
// their own.
#pragma once

#include "app/editor/state.h"

void panel_run(EditorScreen *screen, Aabb area);
