// Draws the paths, and a ghost of each follower on its way.
#pragma once

#include "app/editor/state.h"

#define PATH_COLOR RGB(0xffd27au)

void map_paths_draw(EditorScreen *screen);

// Whether anything in the level follows a path.
bool map_has_followers(const EditorScreen *screen);

// The points are in tiles. With `handles` its corners are large enough to drag.
void map_draw_path(EditorScreen *screen, const PointList *points, bool loop, Color color,
                   bool handles);
