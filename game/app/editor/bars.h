// The editor's tool bar, status line and list of keys.
#pragma once

#include "app/editor/state.h"

void bar_top(EditorScreen *screen, Aabb area);
void bar_status(EditorScreen *screen, Aabb area);
void bar_help(EditorScreen *screen, Aabb area);
