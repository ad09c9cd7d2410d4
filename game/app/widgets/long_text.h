// Shows text of any length, such as a pack's story, without cutting any of it off.
#pragma once

#include "app/app.h"

float long_text_line_height(App *app, TextStyle style);
int long_text_line_count(App *app, const char *text, TextStyle style);

// The style, made as small as it takes for the text to fit on one line of its `max_width`.
TextStyle long_text_fitted(App *app, const char *text, TextStyle style);

// Some of a paragraph's lines. A fraction of `count` is that share of the next line, from the left.
typedef struct {
    int first;
    float count;
} LineRange;

// Draws those lines with the first at `at`. It clips the paragraph, so that the words do not reflow
// as they appear. Call it outside any list.
void long_text_draw_lines(App *app, const char *text, Vec2 at, TextStyle style, LineRange lines);

// Lets two actions scroll a list that has no widgets. Call it before ui_list_begin.
void long_text_scroll_by(App *app, UiScroll *scroll, UiAction back, UiAction forward);

// Draws the text in a list that the wheel, the bar and the up and down actions scroll.
void long_text_draw_scrolling(App *app, const char *text, Aabb area, TextStyle style,
                              UiScroll *scroll);
