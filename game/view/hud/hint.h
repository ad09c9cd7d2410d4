// Draws a page of a hint or a sign. The radio lays out its text in the same way.
#pragma once

#include "view/hud/draw.h"
#include "view/hud/pages.h"

#define HINT_WIDTH 650.0f // fits between the panels of a screen 1,200 wide

// Returns the y at which the next message above it should end.
float hint_draw(const HudContext *context, MessagePage page, float bottom);

// The page with the player's keys in place of its placeholders. The caller frees it.
Text hint_plain_text(const HudContext *context, MessagePage page);

// The usual style, or a smaller one where the text would take over a quarter of the screen.
TextStyle hint_fitted_style(const HudContext *context, const char *text, Align align, float width);

// Draws nothing for a text of one page.
void hint_draw_page_number(const HudContext *context, MessagePage page, Vec2 right_middle);
