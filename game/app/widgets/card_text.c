#include "app/widgets/card_text.h"

#include "app/widgets/widgets.h"
#include "profile/ship_text.h"

#define GOOD RGB(0x7ff0b4u)
#define LABEL RGB(0xb9c8e4u)
#define WIDE 270.0f // from here, all of a combination's text stands beside its icon
#define PAD 7.0f

enum { LARGEST = 19, LARGEST_NUMBERS = 17, SMALLEST = 12 };

// What is left out of a card that is too small. Each includes those before it.
typedef enum { OMIT_NOTHING, OMIT_REWARD, OMIT_HINT, OMIT_DESCRIPTION, OMISSION_COUNT } Omission;

// Text is measured by flowing it without drawing, so the two cannot disagree.
typedef struct {
    App *app;
    float size;
    bool draws;
    Omission omitted;
    Align align;
} Flow;

void card_text_free(CardText *text) {
    text_free(&text->about);
    free(text->gains.items);
}

// Returns its height.
static float flow_text(const Flow *flow, const char *text, Aabb room, TextStyle style) {
    style.max_width = room.max.x - room.min.x;
    if (text[0] == '\0')
        return 0;
    if (!flow->draws)
        return measure_paragraph(flow->app->canvas, text, style);
    const float x = style.align == ALIGN_CENTER  ? ui_center(room).x
                    : style.align == ALIGN_RIGHT ? room.max.x
                                                 : room.min.x;
    return ui_paragraph(flow->app->ui, text, vec2(x, room.min.y), style);
}

// A drawback's mark points down, so that it does not depend on its colour.
static void draw_mark(const Flow *flow, const Gain *gain, Vec2 corner) {
    const float half = flow->size * 0.27f, tip = gain->drawback ? half : -half;
    const Vec2 at = {corner.x + half, corner.y + flow->size * 0.68f};
    const Vec2 points[] = {
        {at.x, at.y + tip}, {at.x - tip, at.y - tip * 0.8f}, {at.x + tip, at.y - tip * 0.8f}};
    draw_convex(flow->app->canvas, points, COUNT_OF(points),
                ui_fade(flow->app->ui, gain->drawback ? UI_BAD : GOOD));
}

// An amount stands on the right, on the last line of its label or under it.
static float flow_gain(const Flow *flow, const Gain *gain, Aabb room) {
    if (flow->draws)
        draw_mark(flow, gain, room.min);
    room.min.x += flow->size * 0.9f;
    const TextStyle plain = {.size = flow->size, .color = gain->drawback ? UI_BAD : LABEL};
    if (gain->amount_at == 0)
        return flow_text(flow, gain->line.text, room, plain);
    const TextStyle strong = {.size = flow->size,
                              .color = gain->drawback ? UI_BAD : GOOD,
                              .align = ALIGN_RIGHT,
                              .bold = true};
    Phrase label = gain->line;
    label.text[gain->amount_at] = '\0';
    const char *amount = gain->line.text + gain->amount_at;
    Canvas *canvas = flow->app->canvas;
    const bool shares_a_line =
        measure_text(canvas, label.text, plain) + measure_text(canvas, amount, strong) <=
        room.max.x - room.min.x;
    const float above = flow_text(flow, label.text, room, plain) * (float)!shares_a_line;
    room.min.y += above;
    return above + flow_text(flow, amount, room, strong);
}

static float flow_combination(const Flow *flow, const CardCombination *combination, Aabb room) {
    const bool completed = combination->completed;
    const float size = max_float(flow->size - 3, SMALLEST - 1), icon = 2.5f * size;
    const float top = room.min.y;
    room = aabb_grown(room, -PAD);
    if (flow->draws)
        widget_combination(flow->app, combination->def,
                           vec2_add(room.min, vec2(icon / 2, icon / 2)), icon,
                           completed || combination->started ? 1 : 0.55f);
    Aabb beside = room;
    beside.min.x += icon + PAD;
    const Color lit = completed ? UI_GOLD : (combination->started ? UI_TEXT : UI_MUTED);
    beside.min.y += flow_text(flow, combination->title.text, beside,
                              (TextStyle){.size = size + 1, .color = lit, .bold = true});
    beside.min.y +=
        flow_text(flow, combination->needs.text, beside,
                  (TextStyle){.size = size, .color = combination->started ? UI_GOLD : UI_MUTED});
    Text about = {0};
    if (flow->omitted < OMIT_REWARD)
        ship_text_combination_about(flow->app->language, combination->def, &about);
    if (beside.min.y >= room.min.y + icon && room.max.x - room.min.x < WIDE)
        beside.min.x = room.min.x;
    beside.min.y += flow_text(flow, text_string(&about), beside,
                              (TextStyle){.size = size, .color = completed ? UI_TEXT : UI_MUTED});
    text_free(&about);
    return max_float(beside.min.y, room.min.y + icon) + PAD - top;
}

// It stands at the foot of the room.
static float flow_strip(const Flow *flow, const CardCombination *combination, Aabb room) {
    Flow measuring = *flow;
    measuring.draws = false;
    room.min.x -= PAD;
    room.max.x += PAD;
    const float height = flow_combination(&measuring, combination, room);
    if (!flow->draws)
        return height;
    Ui *ui = flow->app->ui;
    const bool completed = combination->completed;
    room.min.y = room.max.y - height;
    draw_panel(
        flow->app->canvas, room, 7,
        ui_fade(ui, completed ? color_mix(UI_INK, UI_GOLD, 0.2f) : color_alpha(UI_INK, 0.6f)),
        ui_fade(ui, completed ? UI_GOLD : UI_EDGE));
    return flow_combination(flow, combination, room);
}

static float flow_all(const Flow *flow, const CardText *text, Aabb room) {
    const float top = room.min.y, gap = flow->size / 2;
    if (flow->omitted < OMIT_DESCRIPTION && text->about.length > 0) {
        room.min.y +=
            gap +
            flow_text(flow, text->about.data, room,
                      (TextStyle){.size = flow->size, .color = UI_TEXT, .align = flow->align});
        if (flow->draws)
            draw_rect(flow->app->canvas,
                      ui_box(room.min.x, room.min.y - gap / 3, room.max.x - room.min.x, 1),
                      ui_fade(flow->app->ui, UI_EDGE));
        room.min.y += gap / 3;
    }
    Flow numbers = *flow;
    numbers.size = min_float(flow->size, LARGEST_NUMBERS);
    for (int i = 0; i < text->gains.count; i++)
        room.min.y += flow_gain(&numbers, &text->gains.items[i], room) + gap / 4;
    if (text->combination.def && (flow->omitted < OMIT_HINT || text->combination.completed))
        room.min.y += gap / 2 + flow_strip(flow, &text->combination, room);
    return room.min.y - top;
}

static Flow fit(App *app, const CardText *text, Aabb area) {
    Flow flow = {.app = app};
    for (Omission omitted = 0; omitted < OMISSION_COUNT; omitted++)
        for (int size = LARGEST; size >= SMALLEST; size--) {
            flow = (Flow){.app = app, .size = (float)size, .omitted = omitted};
            if (flow_all(&flow, text, area) <= area.max.y - area.min.y)
                return flow;
        }
    return flow;
}

float card_text_size(App *app, const CardText *text, Aabb area) {
    const Flow flow = fit(app, text, area);
    return flow.omitted == OMIT_NOTHING ? flow.size : 0;
}

void card_text_draw(App *app, const CardText *text, Aabb area, Align align) {
    Flow flow = fit(app, text, area);
    const bool overflows = flow_all(&flow, text, area) > area.max.y - area.min.y;
    flow.draws = true;
    flow.align = align;
    if (!overflows) {
        flow_all(&flow, text, area);
        return;
    }
    canvas_clip(app->canvas, &area);
    flow_all(&flow, &(CardText){.gains = text->gains}, area);
    canvas_clip(app->canvas, NULL);
}
