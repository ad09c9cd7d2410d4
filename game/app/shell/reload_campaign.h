// Reads pack.def and the list of levels again when they change, so that a story shows as it is
// written.
#pragma once

#include "app/app.h"

void reload_campaign_watch(const App *app, FileWatch *watch);

// After errors the campaign stays as it was.
void reload_campaign(App *app, Diagnostics *diagnostics);
