// The pages of text after a level that was won.
#pragma once

#include "app/play/story_page.h"

// What pack.def says, after the results.
void debriefing_open(App *app, Play *play);

// What the level itself says, if anything. It lies over the menu that is to follow it.
void debriefing_open_own(App *app, Play *play);

// Draws the left half of either. True when the text scrolls.
bool debriefing_draw_story(App *app, const StoryPage *page);
