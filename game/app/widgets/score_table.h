// The table of a mode's best runs.
#pragma once

#include "app/app.h"

// The headings are at the top left of `area`, which needs a width of 610.
void score_table_draw(App *app, const ScoreTable *table, ScoreBoard board, Aabb area);
Aabb score_table_row(Aabb area, int row);

// The table that a run started now would go into.
ScoreBoard score_board_now(const App *app, Mode mode);

Phrase score_board_title(const App *app, ScoreBoard board);
