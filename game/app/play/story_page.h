// The left half of the briefing and the debriefing: the level's name, and the text under it.
#pragma once

#include "app/play/play.h"

#define STORY_PAGE_WIDTH 560.0f

typedef struct {
    const Level *level;
    const char *path;
    Phrase stage; // such as "Cargo Docks 1-3"
    const char *text;
    bool at_once; // the text is not typed out
    UiScroll *scroll;
} StoryPage;

// The struct of a run's menu that shows such a page.
typedef struct {
    PlayMenu menu;
    UiScroll scroll;
} StoryMenu;

void story_menu_open(App *app, Play *play, const ScreenType *type);
StoryPage story_menu_page(const App *app, StoryMenu *menu, const char *text);

// The text ends above `bottom`. If it is too long for that, it scrolls, and the result is true.
bool story_page_draw(App *app, const StoryPage *page, float bottom);

// The prompts of such a page. `back` may be NULL.
void story_page_prompts(App *app, const char *accept, const char *back, bool scrolls);

// The button under the text, which goes on.
bool story_page_button(App *app, const char *label);
