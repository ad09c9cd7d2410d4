// Draws one level's card: its map, its number and its names.
#pragma once

#include "app/editor/campaign/state.h"

#define CARD_WIDTH 212.0f
#define CARD_HEIGHT 146.0f

// `may_read` lets it read the level's file, and is cleared if it does, so that a frame reads one.
void card_draw(CampaignScreen *screen, int level, Aabb area, bool *may_read);

Color card_group_color(const LevelGroup *group);

// Forgets the levels whose files or definitions have changed, or with `all` every one.
void cards_forget(CampaignScreen *screen, bool all);
