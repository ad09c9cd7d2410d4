// The campaign's two menus: first the difficulty, and then the levels by zone.
#pragma once

#include "app/app.h"

void campaign_open(App *app);

// The saved campaign on the chosen difficulty, or NULL.
const RunState *campaign_under_way(const App *app);
