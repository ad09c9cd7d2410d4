// The menu before a level: its story, its goal, its map, and what the ship and the enemy have.
#pragma once

#include "app/play/story_page.h"

void briefing_open(App *app, Play *play);

// These draw its two halves, for the editor's preview too. The first is true when the text scrolls.
bool briefing_draw_story(App *app, const StoryPage *page);
void briefing_draw_level(App *app, const World *world, const Loadout *loadout);
