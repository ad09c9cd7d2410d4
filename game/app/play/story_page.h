// The left half of the briefing and the debriefing: the level's name, and the text under it.
#pragma once

#include "app/play/play.h"

#define STORY_PAGE_WIDTH 560.0f

// The struct of a menu that shows such a page.
typedef struct {
    PlayMenu menu;
    UiScroll scroll;
} StoryPage;

void story_page_open(App *app, Play *play, const ScreenType *type);

// The text ends above `bottom`. If it is too long for that, it scrolls, and the result is true.
bool story_page_draw(App *app, StoryPage *page, const char *text, float bottom);

// The prompts of such a page. `back` may be NULL.
void story_page_prompts(App *app, const char *accept, const char *back, bool scrolls);
