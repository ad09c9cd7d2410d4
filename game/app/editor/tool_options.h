// The bar above the map. It offers what can be done with the selection or the tool in use.
#pragma once

#include "app/editor/state.h"

#define TOOL_OPTIONS_HEIGHT 36.0f

void tool_options_run(EditorScreen *screen, Aabb area);
