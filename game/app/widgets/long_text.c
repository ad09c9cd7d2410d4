#include "app/widgets/long_text.h"

#define SCROLL_STEP 90.0f
#define BAR_ROOM 16.0f

float long_text_line_height(App *app, TextStyle style) {
    return measure_paragraph(app->canvas, "x", style);
}

int long_text_line_count(App *app, const char *text, TextStyle style) {
    return round_int(measure_paragraph(app->canvas, text, style) /
                     long_text_line_height(app, style));
}

TextStyle long_text_fitted(App *app, const char *text, TextStyle style) {
    TextStyle unbounded = style;
    unbounded.max_width = 0;
    const float width = measure_text(app->canvas, text, unbounded);
    if (width > style.max_width)
        style.size *= style.max_width / width;
    return style;
}

void long_text_draw_lines(App *app, const char *text, Vec2 at, TextStyle style, LineRange lines) {
    const float line = long_text_line_height(app, style), whole = floorf(lines.count);
    const float width = style.max_width + 4; // with a shadow
    const Aabb shown[] = {
        ui_box(at.x - 2, at.y, width, whole * line),
        ui_box(at.x - 2, at.y + whole * line, width * (lines.count - whole), line)};
    for (int i = 0; i < COUNT_OF(shown); i++) {
        if (shown[i].max.x - shown[i].min.x < 2 || shown[i].max.y - shown[i].min.y < 2)
            continue;
        canvas_clip(app->canvas, &shown[i]);
        ui_paragraph(app->ui, text, vec2(at.x, at.y - (float)lines.first * line), style);
    }
    canvas_clip(app->canvas, NULL);
}

void long_text_scroll_by(App *app, UiScroll *scroll, UiAction back, UiAction forward) {
    if (ui_take(app->ui, back))
        scroll->target -= SCROLL_STEP;
    if (ui_take(app->ui, forward))
        scroll->target += SCROLL_STEP;
}

void long_text_draw_scrolling(App *app, const char *text, Aabb area, TextStyle style,
                              UiScroll *scroll) {
    style.max_width = area.max.x - area.min.x - BAR_ROOM;
    long_text_scroll_by(app, scroll, UI_UP, UI_DOWN);
    ui_list_begin(app->ui, scroll, area);
    const Aabb row = ui_list_row(app->ui, measure_paragraph(app->canvas, text, style));
    ui_paragraph(app->ui, text, row.min, style);
    ui_list_end(app->ui);
}
