// The panel that shows a level's map, title and goal, and the player's records on it.
#pragma once

#include "app/app.h"

// `level` is NULL when it could not be loaded, and `record` is NULL when there is none.
void level_details_draw(App *app, const Level *level, const LevelRecord *record, Aabb area);
