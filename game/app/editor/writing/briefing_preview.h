// Shows the briefing of the level in the editor as a player will get it.
#pragma once

#include "app/editor/state.h"
#include "app/play/story_page.h"

#define STORY_GROUND_DIM 0.85f // as behind every menu

void briefing_preview_open(EditorScreen *editor);

// The level's page, with the text that the player gets: the pack's, or else the level's own.
StoryPage briefing_preview_page(const EditorScreen *editor, UiScroll *scroll);

// True when pack.def gives the level a briefing, which takes the place of its own.
bool briefing_is_replaced(const EditorScreen *editor);

// Draws the world around its ship and darkens it.
Frame story_ground_draw(App *app, const World *world, float dim);
