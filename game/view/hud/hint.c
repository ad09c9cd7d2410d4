#include "view/hud/hint.h"

#include <string.h>

#include "view/hud/prompt.h"

#define HINT_SIZE 18.0f
#define HINT_PADDING 20.0f
#define KEY_GAP 2.0f
#define SMALLEST_HINT 12.0f
#define PAGE_NUMBER_HEIGHT 14.0f

static Text page_text(const HudContext *context, MessagePage page) {
    Text text = {0};
    prompt_add_for_ship(page.start, (size_t)(page.end - page.start), context->frame, &text);
    return text;
}

Text hint_plain_text(const HudContext *context, MessagePage page) {
    Text typed = page_text(context, page), plain = {0};
    text_add(&plain, "");
    prompt_add_plain(text_string(&typed), context->info, context->frame->language, &plain);
    text_free(&typed);
    return plain;
}

TextStyle hint_fitted_style(const HudContext *context, const char *text, Align align, float width) {
    TextStyle style = {.size = HINT_SIZE, .align = align, .shadow = true, .max_width = width};
    while (measure_paragraph(context->canvas, text, style) > context->size.y / 4 &&
           style.size > SMALLEST_HINT)
        style.size -= 2;
    return style;
}

void hint_draw_page_number(const HudContext *context, MessagePage page, Vec2 right_middle) {
    char number[32];
    snprintf(number, sizeof number, "%d / %d", page.number + 1, page.count);
    if (page.count > 1)
        hud_text(context, number, right_middle,
                 (TextStyle){.size = 13, .color = HUD_DIM, .align = ALIGN_RIGHT});
}

// Lays a hint out on one line from `left`, with its keys on caps. Returns its width, and draws only
// when `draw` is set.
static float lay_out_line(const HudContext *context, const char *text, Vec2 left, bool draw) {
    const TextStyle style = {.size = HINT_SIZE, .color = HUD_TEXT, .shadow = true};
    float x = left.x;
    HintSpan span;
    while (x - left.x <= HINT_WIDTH &&
           prompt_next_span(&text, context->info, context->frame->language, &span)) {
        if (draw && span.is_key)
            hud_keycap(context, span.text, vec2(x + KEY_GAP, left.y), HINT_SIZE);
        else if (draw)
            hud_text(context, span.text, vec2(x, left.y), style);
        x += span.is_key ? hud_keycap_width(context, span.text, HINT_SIZE) + 2 * KEY_GAP
                         : measure_text(context->canvas, span.text, style);
    }
    return x - left.x;
}

// The width of the longest line, before any is wrapped.
static float widest_line(const HudContext *context, const char *text) {
    float widest = 0;
    Text line = {0};
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        text_clear(&line);
        text_add_bytes(&line, text, length);
        widest = max_float(widest, measure_text(context->canvas, text_string(&line),
                                                (TextStyle){.size = HINT_SIZE}));
    }
    text_free(&line);
    return widest;
}

static float draw_wrapped(const HudContext *context, MessagePage page, float bottom, float room) {
    Text plain = hint_plain_text(context, page);
    if (page.count == 1)
        room = min_float(room, widest_line(context, plain.data) + 2);
    TextStyle style = hint_fitted_style(context, plain.data, ALIGN_CENTER, room);
    const float height = measure_paragraph(context->canvas, plain.data, style) + 20 +
                         (page.count > 1 ? PAGE_NUMBER_HEIGHT : 0);
    const Aabb area = hud_box((context->size.x - room) / 2 - HINT_PADDING, bottom - height,
                              room + 2 * HINT_PADDING, height);
    const HudContext panel = hud_message_panel(context, area, context->frame->palette.players[0]);
    style.color = color_alpha(HUD_TEXT, panel.opacity);
    draw_paragraph(panel.canvas, plain.data, vec2(context->size.x / 2, area.min.y + 10), style);
    hint_draw_page_number(&panel, page, vec2(area.max.x - 16, area.max.y - PAGE_NUMBER_HEIGHT));
    text_free(&plain);
    return area.min.y;
}

static float draw_one_line(const HudContext *context, const char *text, float bottom, float width) {
    const Aabb area = hud_box((context->size.x - width) / 2 - HINT_PADDING, bottom - 42,
                              width + 2 * HINT_PADDING, 42);
    const HudContext panel = hud_message_panel(context, area, context->frame->palette.players[0]);
    lay_out_line(&panel, text, vec2(area.min.x + HINT_PADDING, area.min.y + 21), true);
    return area.min.y;
}

float hint_draw(const HudContext *context, MessagePage page, float bottom) {
    Text text = page_text(context, page);
    const float room = min_float(HINT_WIDTH, context->size.x - 2 * (HUD_MARGIN + HINT_PADDING));
    const float width = lay_out_line(context, text_string(&text), vec2(0, 0), false);
    const float low = bottom + 10 * (1 - context->opacity);
    const bool wraps = width > room || page.count > 1 || strchr(text_string(&text), '\n');
    const float top = wraps ? draw_wrapped(context, page, low, room)
                            : draw_one_line(context, text_string(&text), low, width);
    text_free(&text);
    return top - 8;
}
