// The text box as a widget: its layout, its focus, the pointer and scrolling.
#include "base/text/unicode.h"
#include "view/ui/text_box/parts.h"

#define PADDING 8.0f
#define BAR_ROOM 14.0f
#define DOUBLE_CLICK_SECONDS 0.4f

enum { TAB_SPACES = 4, CLICKS_FOR_WORD = 2, CLICKS_FOR_LINE = 3 };

TextBox *text_box_create(Canvas *canvas, const char *text, size_t max_bytes, TextBoxStyle style) {
    TextBox *box = NEW(TextBox);
    *box = (TextBox){.buffer = buffer_create(text, max_bytes),
                     .style = style,
                     .canvas = canvas,
                     .scale = 1,
                     .width = UI_WIDTH,
                     .laid_out = -1,
                     .wanted_x = -1};
    return box;
}

void text_box_free(TextBox *box) {
    buffer_free(&box->buffer);
    free(box->layout.rows.items);
    free(box->highlights);
    free(box);
}

// Keys arrive between frames, when the canvas may have any lens.
static float measure(const TextBox *box, uint32_t character) {
    const Lens lens = canvas_lens(box->canvas);
    Text text = {0};
    utf8_add(&text, character);
    canvas_set_lens(box->canvas, (Lens){.scale = box->scale});
    const float width =
        measure_text(box->canvas, text_string(&text), (TextStyle){.size = box->style.text_size});
    canvas_set_lens(box->canvas, lens);
    text_free(&text);
    return character == '\t' ? TAB_SPACES * width : width;
}

static float advance(void *context, uint32_t character) {
    TextBox *box = context;
    if (character >= TEXT_BOX_ASCII)
        return measure(box, character);
    if (box->advances[character] == 0)
        box->advances[character] = measure(box, character);
    return box->advances[character];
}

const TextLayout *text_box_layout(TextBox *box) {
    const Text *text = &box->buffer.text;
    box->layout.text = text->data; // an edit that changes nothing may still move it
    if (box->laid_out == box->buffer.revision)
        return &box->layout;
    box->laid_out = box->buffer.revision;
    const float hanging = box->style.code ? 1.5f * box->style.text_size : 0;
    layout_wrap(&box->layout, text->data, (TextMetrics){advance, box, box->width, hanging});
    free(box->highlights);
    box->highlights = NEW_ARRAY(uint8_t, text->length + 1);
    if (box->style.highlighter)
        box->style.highlighter(text->data, box->highlights);
    return &box->layout;
}

void text_box_touch(TextBox *box) {
    box->reveal = true;
    box->blink = 0;
    box->wanted_x = -1;
}

void text_box_go_to(TextBox *box, int line, int column) {
    buffer_move(&box->buffer, offset_of_place(box->buffer.text.data, line, column), false);
    box->focused = true;
    text_box_touch(box);
}

void text_box_scroll_to(TextBox *box, int line) {
    const int row =
        layout_row_of(text_box_layout(box), offset_of_place(box->buffer.text.data, line, 1));
    box->scroll.target = (float)row * text_box_row_height(box);
}

// Returns the width of the gutter, which holds the line numbers.
static float fit_to(TextBox *box, const Ui *ui, Aabb inner) {
    const TextLayout *layout = text_box_layout(box);
    const int lines = layout->rows.items[layout->rows.count - 1].line;
    const float gutter = box->style.code ? box->style.text_size * (lines > 999 ? 3.0f : 2.2f) : 0;
    const float width = inner.max.x - inner.min.x - gutter - BAR_ROOM;
    if (box->scale != ui->lens.scale || fabsf(box->width - width) > 0.5f) {
        box->scale = ui->lens.scale;
        box->width = width;
        box->laid_out = -1;
        memset(box->advances, 0, sizeof box->advances);
    }
    box->page_rows = max_int(floor_int((inner.max.y - inner.min.y) / text_box_row_height(box)), 1);
    return gutter;
}

static TextSpan span_at_pointer(TextBox *box, Vec2 point) {
    const char *text = box->buffer.text.data;
    const size_t at = layout_offset_at(text_box_layout(box),
                                       floor_int(point.y / text_box_row_height(box)), point.x);
    if (box->clicks != CLICKS_FOR_LINE)
        return box->clicks == CLICKS_FOR_WORD ? span_of_word(text, at) : (TextSpan){at, at};
    const TextSpan line = span_of_line(text, at);
    return (TextSpan){line.start, step_next_character(text, line.end)};
}

static void start_drag(TextBox *box, Vec2 point) {
    const int clicks = box->clicks;
    box->clicks = 1;
    const size_t at = span_at_pointer(box, point).start, anchor = box->buffer.cursor.anchor;
    if (box->since_click < DOUBLE_CLICK_SECONDS && at >= box->clicked.start &&
        at <= box->clicked.end)
        box->clicks = clicks % CLICKS_FOR_LINE + 1;
    box->since_click = 0;
    box->clicked =
        SDL_GetModState() & KMOD_SHIFT ? (TextSpan){anchor, anchor} : span_at_pointer(box, point);
    box->dragging = true;
}

// `point` is relative to the start of the text.
static void follow_pointer(Ui *ui, TextBox *box, Vec2 point, bool on_text) {
    if (on_text && ui->input.pointer_pressed)
        start_drag(box, point);
    if (box->dragging) {
        const TextSpan here = span_at_pointer(box, point);
        const bool backward = here.start < box->clicked.start;
        buffer_move(&box->buffer, backward ? box->clicked.end : box->clicked.start, false);
        buffer_move(&box->buffer, backward ? here.start : here.end, true);
        text_box_touch(box);
        box->reveal = !on_text;
    }
    box->dragging &= ui->input.pointer_down;
}

static void follow_pad(Ui *ui, TextBox *box) {
    static const struct {
        UiAction action;
        SDL_Keycode key;
        unsigned modifiers;
    } BUTTONS[] = {{UI_UP, SDLK_UP, 0},
                   {UI_DOWN, SDLK_DOWN, 0},
                   {UI_LEFT, SDLK_LEFT, KMOD_CTRL},
                   {UI_RIGHT, SDLK_RIGHT, KMOD_CTRL},
                   {UI_PREVIOUS_TAB, SDLK_DOWN, KMOD_CTRL},
                   {UI_NEXT_TAB, SDLK_UP, KMOD_CTRL},
                   {UI_ERASE, SDLK_z, KMOD_CTRL}};
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        if (ui_take(ui, BUTTONS[i].action))
            text_box_press(box, BUTTONS[i].key, BUTTONS[i].modifiers);
    if (ui_back(ui))
        box->focused = false;
}

static void scroll_to_caret(TextBox *box, float room) {
    const TextLayout *layout = text_box_layout(box);
    const float height = text_box_row_height(box), margin = room > 4 * height ? height : 0;
    const float top = (float)layout_row_of(layout, box->buffer.cursor.caret) * height;
    box->scroll.height = (float)layout->rows.count * height;
    box->scroll.target =
        clamp_float(box->scroll.target, top + height + margin - room, top - margin);
    box->reveal = false;
}

void ui_text_box(Ui *ui, Aabb area, TextBox *box, const TextMark *marks, int mark_count) {
    const Aabb inner = aabb_grown(area, -PADDING);
    const float left = inner.min.x + fit_to(box, ui, inner);
    const UiItem item = ui_item(ui, area, true);
    box->focused = item.activated || (box->focused && (ui->inert || !ui->input.pointer_pressed));
    box->blink += ui->seconds;
    box->since_click += ui->seconds;
    if (box->focused && !ui->inert) {
        ui->box_typing = true;
        follow_pad(ui, box);
    } else {
        box->composing = (Composition){0};
    }
    follow_pointer(ui, box, vec2_sub(ui->pointer, vec2(left, inner.min.y - box->scroll.offset)),
                   ui_points_at(ui, (Aabb){area.min, {inner.max.x - BAR_ROOM, area.max.y}}));
    if (box->refused)
        ui_toast(ui, TOAST_PROBLEM, tr(ui->language, "ui.text_too_long"));
    box->refused = false;
    if (box->reveal)
        scroll_to_caret(box, inner.max.y - inner.min.y);

    const Color edge = box->focused ? UI_ACCENT : color_mix(UI_EDGE, UI_TEXT, item.glow * 0.6f);
    draw_panel(ui->canvas, area, 4, ui_fade(ui, UI_INK), ui_fade(ui, edge));
    ui_list_begin(ui, &box->scroll, inner);
    const Aabb rows =
        ui_list_row(ui, (float)text_box_layout(box)->rows.count * text_box_row_height(box));
    text_box_draw(ui, box, vec2(left, rows.min.y), marks, mark_count);
    ui_list_end(ui);
}
