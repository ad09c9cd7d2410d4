// Draws the rows of a text box, with their selection, marks and caret.
#include "view/ui/text_box/parts.h"

#define BLINK_SECONDS 1.0f
#define WAVE_STEP 3.0f
#define NUMBER_GAP 10.0f

typedef struct {
    Ui *ui;
    TextBox *box;
    const TextLayout *layout;
    Vec2 origin;
    float height; // of a row
} Painter;

static Color highlight_color(Highlight type) {
    const Color colors[HIGHLIGHT_COUNT] = {
        [HIGHLIGHT_PLAIN] = UI_TEXT,         [HIGHLIGHT_HEADING] = UI_GOLD,
        [HIGHLIGHT_KEY] = UI_ACCENT,         [HIGHLIGHT_OPTION] = RGB(0xc4a7ffu),
        [HIGHLIGHT_NUMBER] = RGB(0x8dffb8u), [HIGHLIGHT_SIGN] = UI_MUTED,
        [HIGHLIGHT_COMMENT] = RGB(0x7485a8u)};
    return colors[type];
}

static Aabb area_of(const Painter *painter, int row, TextSpan span) {
    const float top = painter->origin.y + (float)row * painter->height;
    return (Aabb){
        {painter->origin.x + layout_x_of(painter->layout, row, span.start), top},
        {painter->origin.x + layout_x_of(painter->layout, row, span.end), top + painter->height}};
}

static void draw_band(const Painter *painter, int row, Color color) {
    const Aabb list = painter->ui->list.area;
    draw_rect(painter->ui->canvas,
              ui_box(list.min.x, painter->origin.y + (float)row * painter->height,
                     painter->origin.x + painter->box->width - list.min.x + 4, painter->height),
              ui_fade(painter->ui, color));
}

static void draw_selection(const Painter *painter, int row) {
    const TextSpan selection = buffer_selection(&painter->box->buffer),
                   span = painter->layout->rows.items[row].span;
    if (selection.start == selection.end || selection.start > span.end ||
        selection.end <= span.start)
        return;
    Aabb area = area_of(painter, row, selection);
    if (selection.end > span.end && painter->layout->text[span.end] == '\n')
        area.max.x += painter->height / 4;
    draw_rect(painter->ui->canvas, area,
              ui_fade(painter->ui, color_alpha(UI_ACCENT, painter->box->focused ? 0.3f : 0.14f)));
}

// A run ends at a tab, which the canvas would draw as one space.
static void draw_words(const Painter *painter, int row) {
    const TextSpan span = painter->layout->rows.items[row].span;
    const char *text = painter->layout->text;
    const uint8_t *highlights = painter->box->highlights;
    Text run = {0};
    for (size_t start = span.start, end; start < span.end; start = end) {
        end = start + 1;
        while (end < span.end && highlights[end] == highlights[start] && text[end - 1] != '\t')
            end++;
        text_clear(&run);
        text_add_bytes(&run, text + start, end - start);
        const Aabb area = area_of(painter, row, (TextSpan){start, start});
        ui_text(painter->ui, run.data, ui_center(area),
                (TextStyle){.size = painter->box->style.text_size,
                            .color = highlight_color((Highlight)highlights[start])});
    }
    text_free(&run);
}

static void draw_line_number(const Painter *painter, int row, Color color) {
    const TextRow *its = &painter->layout->rows.items[row];
    if (!painter->box->style.code || (row > 0 && its[-1].line == its->line))
        return;
    char number[16];
    snprintf(number, sizeof number, "%d", its->line);
    ui_text(painter->ui, number,
            vec2_add(painter->origin, vec2(-NUMBER_GAP, ((float)row + 0.5f) * painter->height)),
            (TextStyle){.size = painter->box->style.text_size * 0.8f,
                        .color = color,
                        .align = ALIGN_RIGHT});
}

static void draw_note(const Painter *painter, int row, const char *label) {
    const Aabb text = area_of(painter, row, painter->layout->rows.items[row].span);
    const float right = painter->origin.x + painter->box->width, room = right - text.max.x - 16;
    if (room > 3 * painter->height)
        ui_text(painter->ui, label, vec2(right, ui_center(text).y),
                (TextStyle){.size = painter->box->style.text_size * 0.8f,
                            .color = UI_MUTED,
                            .align = ALIGN_RIGHT,
                            .max_width = room});
}

static void draw_mark(const Painter *painter, const TextMark *mark) {
    const char *text = painter->layout->text;
    const size_t at = offset_of_place(text, mark->line, mark->column);
    const int row = layout_row_of(painter->layout, at);
    if (mark->type == TEXT_MARK_NOTE) {
        draw_note(painter, row, mark->label);
        return;
    }
    if (mark->type == TEXT_MARK_ACTIVE) {
        draw_band(painter, row, color_alpha(UI_ACCENT, 0.2f));
        return;
    }
    const Color color = mark->type == TEXT_MARK_ERROR ? UI_BAD : UI_GOLD;
    const Aabb word = area_of(painter, row, (TextSpan){at, step_next_word(text, at)});
    draw_band(painter, row, color_alpha(color, 0.13f));
    draw_line_number(painter, row, color);
    const int strokes = max_int(round_int((word.max.x - word.min.x) / WAVE_STEP), 4);
    for (int i = 0; i < strokes; i++) {
        const float x = word.min.x + WAVE_STEP * (float)i, rise = i % 2 ? 1.2f : -1.2f;
        draw_line(painter->ui->canvas, vec2(x, word.max.y - 2 + rise),
                  vec2(x + WAVE_STEP, word.max.y - 2 - rise), 1.3f, ui_fade(painter->ui, color));
    }
}

// What an input method has not committed lies over the text, and stays inside the box.
static void draw_caret(const Painter *painter, int row) {
    Ui *ui = painter->ui;
    const TextBox *box = painter->box;
    const size_t caret = box->buffer.cursor.caret;
    const TextStyle style = {.size = box->style.text_size};
    const Aabb area = area_of(painter, row, (TextSpan){caret, caret});
    const Aabb room = {{painter->origin.x, area.min.y},
                       {painter->origin.x + box->width, area.max.y}};
    const CompositionPlace place =
        ui_place_composition(ui, &box->composing, area.min.x, room, style);
    ui_draw_composition(ui, &box->composing, place, style);
    if (fmodf(box->blink, BLINK_SECONDS) < BLINK_SECONDS * 0.65f)
        draw_rect(ui->canvas,
                  ui_box(place.clause.max.x - 1, area.min.y + 1, 2, painter->height - 2),
                  UI_ACCENT);
}

void text_box_draw(Ui *ui, TextBox *box, Vec2 origin, const TextMark *marks, int mark_count) {
    const Painter painter = {ui, box, text_box_layout(box), origin, text_box_row_height(box)};
    const TextRow *rows = painter.layout->rows.items;
    const int caret_row = layout_row_of(painter.layout, box->buffer.cursor.caret);
    const int first = max_int(floor_int((ui->list.area.min.y - origin.y) / painter.height), 0);
    const int end = min_int(first + box->page_rows + 2, painter.layout->rows.count);
    for (int row = first; row < end; row++) {
        const bool current = box->focused && rows[row].line == rows[caret_row].line;
        if (current && box->style.code)
            draw_band(&painter, row, color_alpha(UI_RAISED, 0.55f));
        draw_selection(&painter, row);
        draw_line_number(&painter, row, current ? UI_TEXT : UI_FAINT);
        draw_words(&painter, row);
    }
    for (int i = 0; i < mark_count && first < end; i++)
        if (marks[i].line >= rows[first].line && marks[i].line <= rows[end - 1].line)
            draw_mark(&painter, &marks[i]);
    if (box->focused)
        draw_caret(&painter, caret_row);
}
