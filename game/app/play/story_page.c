#include "app/play/story_page.h"

#include "app/screen_stack.h"
#include "app/widgets/labels.h"
#include "app/widgets/long_text.h"
#include "app/widgets/widgets.h"

#define LINES_A_SECOND 2.2f
#define INDENT 22.0f
#define SMALLEST_TEXT 17.0f

void story_page_open(App *app, Play *play, const ScreenType *type) {
    StoryPage *page = NEW(StoryPage);
    page->menu.play = play;
    app_push(app, &page->menu.screen, type);
}

static bool draw_text_block(App *app, StoryPage *page, const char *text, Aabb area) {
    TextStyle style = {.size = 23, .color = UI_TEXT, .max_width = STORY_PAGE_WIDTH - 24};
    const float room = area.max.y - area.min.y;
    while (measure_paragraph(app->canvas, text, style) > room && style.size > SMALLEST_TEXT)
        style.size -= 2;
    const float height = measure_paragraph(app->canvas, text, style);
    draw_rect(app->canvas, ui_box(area.min.x, area.min.y, 3, min_float(height, room)),
              ui_fade(app->ui, UI_EDGE));
    area.min.x += INDENT;
    if (height > room) {
        style.size = 19;
        long_text_draw_scrolling(app, text, area, style, &page->scroll);
        return true;
    }
    const float lines = (float)long_text_line_count(app, text, style);
    const float due = min_float(ui_age(app->ui) * LINES_A_SECOND, lines);
    long_text_draw_lines(app, text, area.min, style, (LineRange){0, due});
    if (due < lines)
        app->idle = 0;
    return false;
}

bool story_page_draw(App *app, StoryPage *page, const char *text, float bottom) {
    Ui *ui = app->ui;
    const Play *play = page->menu.play;
    const Level *level = play->stage.level;
    const Color color = widget_theme_color(level_theme(level));
    const Phrase stage = play_stage_name(app, play);
    const char *title = label_level_title(app, level, play->stage.path);
    TextStyle style = {
        .size = 22, .color = color, .bold = true, .max_width = STORY_PAGE_WIDTH + 20};
    ui_text(ui, stage.text, vec2(UI_MARGIN, 112), long_text_fitted(app, stage.text, style));
    style.size = 56;
    style.color = UI_TEXT;
    ui_text(ui, title, vec2(UI_MARGIN, 162), long_text_fitted(app, title, style));
    ui_slant(ui, ui_box(UI_MARGIN + 2, 204, 140 * ui_arrival(ui, 2), 6), color);
    return draw_text_block(app, page, text,
                           (Aabb){{UI_MARGIN, 242}, {UI_MARGIN + STORY_PAGE_WIDTH, bottom}});
}

void story_page_prompts(App *app, const char *accept, const char *back, bool scrolls) {
    UiPrompt prompts[3] = {{UI_ACCEPT, accept, NULL}};
    int count = 1;
    if (back)
        prompts[count++] = (UiPrompt){UI_BACK, back, NULL};
    if (scrolls)
        prompts[count++] = (UiPrompt){UI_DOWN, app_text(app, "ui.scroll"), NULL};
    ui_prompts(app->ui, prompts, count);
}
