// Hands the editor another of the pack's levels, after asking about any unsaved work.
#pragma once

#include "app/editor/campaign/state.h"

void opening_start(CampaignScreen *screen, const char *file);

// Runs the question. Call it last in each frame while `opening` is set.
void opening_ask(CampaignScreen *screen);
