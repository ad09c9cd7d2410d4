#include "app/play/story_page.h"

#include "app/screen_stack.h"
#include "app/widgets/labels.h"
#include "app/widgets/long_text.h"
#include "app/widgets/widgets.h"

#define LINES_A_SECOND 2.2f
#define INDENT 22.0f
#define SMALLEST_TEXT 17.0f

void story_menu_open(App *app, Play *play, const ScreenType *type) {
    StoryMenu *menu = NEW(StoryMenu);
    menu->menu.play = play;
    app_push(app, &menu->menu.screen, type);
}

StoryPage story_menu_page(const App *app, StoryMenu *menu, const char *text) {
    const Play *play = menu->menu.play;
    return (StoryPage){.level = play->stage.level,
                       .path = play->stage.path,
                       .stage = play_stage_name(app, play),
                       .text = text,
                       .scroll = &menu->scroll};
}

static bool draw_text_block(App *app, const StoryPage *page, Aabb area) {
    const char *text = page->text;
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
        long_text_draw_scrolling(app, text, area, style, page->scroll);
        return true;
    }
    const float lines = (float)long_text_line_count(app, text, style);
    const float due = page->at_once ? lines : min_float(ui_age(app->ui) * LINES_A_SECOND, lines);
    long_text_draw_lines(app, text, area.min, style, (LineRange){0, due});
    if (due < lines)
        app->idle = 0;
    return false;
}

bool story_page_draw(App *app, const StoryPage *page, float bottom) {
    Ui *ui = app->ui;
    const Color color = widget_theme_color(level_theme(page->level));
    const char *stage = page->stage.text, *title = label_level_title(app, page->level, page->path);
    TextStyle style = {
        .size = 22, .color = color, .bold = true, .max_width = STORY_PAGE_WIDTH + 20};
    ui_text(ui, stage, vec2(UI_MARGIN, 112), long_text_fitted(app, stage, style));
    style.size = 56;
    style.color = UI_TEXT;
    ui_text(ui, title, vec2(UI_MARGIN, 162), long_text_fitted(app, title, style));
    ui_slant(ui, ui_box(UI_MARGIN + 2, 204, 140 * ui_arrival(ui, 2), 6), color);
    return draw_text_block(app, page,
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

bool story_page_button(App *app, const char *label) {
    return ui_button_with(app->ui, ui_box(UI_MARGIN + 6, 556, 260, 48),
                          (UiButton){.label = label, .bare = true})
        .activated;
}
