// The panel that shows a level's map, title and goal, and the chosen ships' records on it.
#pragma once

#include "app/app.h"

// `level` is NULL when it could not be loaded. `key` is that of its records in `save`.
void level_details_draw(App *app, const Level *level, const Save *save, const char *key, Aabb area);
