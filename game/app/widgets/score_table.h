// The table of a mode's best runs.
#pragma once

#include "app/app.h"

// The headings are at the top left of `area`, which needs a width of 610.
void score_table_draw(App *app, const ScoreTable *table, Mode mode, Aabb area);
