// The page of an enemy or a weapon that has been met.
#pragma once

#include "app/screens/codex/catalogue.h"
#include "app/screens/codex/pen_view.h"

void fighter_page_run(App *app, const CodexEntry *entry, PenView *pen, Aabb area, float seconds);

// The size at which its texts fit on a page of that area.
float fighter_page_text_size(App *app, const CodexEntry *entry, Aabb area);
