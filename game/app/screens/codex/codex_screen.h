// The codex: a tab for each sort of thing that can be met, then the statistics and the past runs.
#pragma once

#include "app/app.h"

void codex_open(App *app);

Aabb codex_page_area(void); // where the entry that has the focus is shown
