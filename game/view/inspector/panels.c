#include "view/inspector/panels.h"

#include <stdio.h>

#include "sim/contact/rule_passes.h"
#include "view/inspector/group_style.h"

#define TEXT_SIZE 13.0f
#define LEGEND_WIDTH 184.0f
#define PAIRS_WIDTH 470.0f
#define PAIRS_TOP 214.0f // under the minimap, where that leaves room
#define KEYS_HEIGHT 96.0f
#define COLUMN_WIDTH 72.0f
#define LAST_COLUMN_WIDTH 44.0f

static bool hides_a_ship(const InspectorContext *context, Aabb area) {
    for (HitboxCursor at = {0}; group_next(context->world, GROUP_PLAYER, &at);) {
        const Vec2 pixel = lens_to_pixel(context->frame->lens, at.hitbox.shape.center);
        if (aabb_overlap(area, aabb_of_point(lens_from_pixel(canvas_lens(context->canvas), pixel))))
            return true;
    }
    return false;
}

Aabb panel_draw(const InspectorContext *context, Vec2 corner, float width, int rows) {
    const Vec2 size = {width, (float)rows * ROW_HEIGHT + 2 * PANEL_PADDING};
    const Aabb area = {corner, vec2_add(corner, size)};
    const float opacity = hides_a_ship(context, aabb_grown(area, PANEL_MARGIN)) ? 0.3f : 0.94f;
    draw_panel(context->canvas, area, 6, color_alpha(RGB(0x070a14u), opacity),
               color_alpha(INK_DIM, 0.3f));
    return aabb_grown(area, -PANEL_PADDING);
}

static float row_middle(Aabb panel, int row) {
    return panel.min.y + ((float)row + 0.5f) * ROW_HEIGHT;
}

// Text that is aligned right counts its `x` from the right.
float panel_text(const InspectorContext *context, Aabb panel, int row, float x, const char *text,
                 TextStyle style) {
    style.size = TEXT_SIZE;
    const float at = style.align == ALIGN_RIGHT ? panel.max.x - x : panel.min.x + x;
    return draw_text(context->canvas, text, vec2(at, row_middle(panel, row)), style);
}

static void draw_legend_row(const InspectorContext *context, Aabb panel, int row, Group group) {
    const float y = row_middle(panel, row), opacity = context->inspector->hidden[group] ? 0.35f : 1;
    const Aabb swatch = {{panel.min.x + 1, y - 5}, {panel.min.x + 11, y + 5}};
    if (group == context->inspector->selected)
        draw_rect(
            context->canvas,
            (Aabb){{panel.min.x - 4, y - ROW_HEIGHT / 2}, {panel.max.x + 4, y + ROW_HEIGHT / 2}},
            color_alpha(INK_DIM, 0.2f));
    draw_rect_outline(context->canvas, swatch, 1, color_alpha(group_color(group), opacity));
    if (!context->inspector->hidden[group])
        draw_rect(context->canvas, swatch, group_color(group));
    panel_text(context, panel, row, 18, group_label(context, group),
               (TextStyle){.color = color_alpha(INK, opacity), .max_width = 90});
    panel_text(context, panel, row, 0, phrase_number(context->counts[group]).text,
               (TextStyle){.color = color_alpha(INK_DIM, opacity), .align = ALIGN_RIGHT});
}

// Goes on in another panel where one would reach down to the keys.
void legend_draw(const InspectorContext *context) {
    Group listed[GROUP_COUNT];
    int count = 0;
    for (Group group = 0; group < GROUP_COUNT; group++)
        if (context->inspector->seen[group])
            listed[count++] = group;
    const int most =
        max_int(1, floor_int((context->screen.y - PANEL_TOP - KEYS_HEIGHT) / ROW_HEIGHT) - 1);
    Vec2 corner = {PANEL_MARGIN, PANEL_TOP};
    for (int first = 0; first < count; first += most, corner.x += LEGEND_WIDTH + PANEL_PADDING) {
        const int rows = min_int(count - first, most);
        const Aabb panel = panel_draw(context, corner, LEGEND_WIDTH, rows);
        for (int row = 0; row < rows; row++)
            draw_legend_row(context, panel, row, listed[first + row]);
    }
}

static Phrase phrase_ms(float ms) {
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.2f", (double)ms);
    return phrase;
}

static Phrase phrase_times(const InspectorContext *context) {
    const Inspector *inspector = context->inspector;
    return TR_WITH(context->frame->language,
                   inspector->frame_ms > 0 ? "inspector.times" : "inspector.tick",
                   phrase_number(context->world->progress.tick).text,
                   phrase_ms(inspector->tick_ms).text, phrase_ms(inspector->frame_ms).text);
}

static void draw_columns(const InspectorContext *context, Aabb panel, int row,
                         const char *const texts[4], Color color) {
    for (int i = 0; i < 4; i++) {
        const float x = i == 3 ? 0 : LAST_COLUMN_WIDTH + (float)(2 - i) * COLUMN_WIDTH;
        panel_text(
            context, panel, row, x, texts[i],
            (TextStyle){.color = color, .align = ALIGN_RIGHT, .max_width = COLUMN_WIDTH - 4});
    }
}

static void draw_stats(const InspectorContext *context, Aabb panel, int row, PassStats stats) {
    const int64_t values[] = {stats.possible, stats.candidates, stats.table_calls, stats.hits};
    Phrase texts[COUNT_OF(values)];
    for (int i = 0; i < COUNT_OF(values); i++)
        texts[i] = phrase_number(values[i] < INT32_MAX ? (int)values[i] : INT32_MAX);
    draw_columns(context, panel, row,
                 (const char *[]){texts[0].text, texts[1].text, texts[2].text, texts[3].text},
                 stats.hits > 0 ? INK : INK_DIM);
}

static void draw_pair_names(const InspectorContext *context, Aabb panel, int row,
                            RuleReport report) {
    float x = panel_text(context, panel, row, 0, group_label(context, report.a),
                         (TextStyle){.color = group_color(report.a), .max_width = 86});
    x += panel_text(context, panel, row, x, " × ", (TextStyle){.color = INK_DIM});
    panel_text(context, panel, row, x, group_label(context, report.b),
               (TextStyle){.color = group_color(report.b), .max_width = 86});
}

static bool is_listed(const InspectorContext *context, RuleReport report, bool with_idle) {
    return (with_idle || report.stats.possible > 0) && context->inspector->seen[report.a] &&
           context->inspector->seen[report.b] && !context->inspector->hidden[report.a] &&
           !context->inspector->hidden[report.b];
}

static int count_listed(const InspectorContext *context, bool with_idle) {
    int count = 0;
    for (int rule = 0; rule < rule_count(); rule++)
        count += is_listed(context, rule_report(context->world, rule), with_idle);
    return count;
}

// Rows with nothing to test keep their place, so that the panel holds still, unless it is too long.
void pairs_draw(const InspectorContext *context) {
    const Language *language = context->frame->language;
    const int most = floor_int((context->screen.y - KEYS_HEIGHT - PANEL_MARGIN) / ROW_HEIGHT) - 3;
    const bool with_idle = count_listed(context, true) <= most;
    const int count = min_int(count_listed(context, with_idle), most);

    const float top = context->screen.y - KEYS_HEIGHT - (float)(count + 3) * ROW_HEIGHT;
    const Vec2 corner = {context->screen.x - PANEL_MARGIN - PAIRS_WIDTH, min_float(top, PAIRS_TOP)};
    const Aabb panel = panel_draw(context, corner, PAIRS_WIDTH, count + 3);
    const TextStyle heading = {.color = INK, .bold = true};
    panel_text(context, panel, 0, 0, tr(language, "inspector.pair"), heading);
    draw_columns(
        context, panel, 0,
        (const char *[]){tr(language, "inspector.possible"), tr(language, "inspector.candidates"),
                         tr(language, "inspector.table_calls"), tr(language, "inspector.hits")},
        INK);
    PassStats total = {0};
    for (int rule = 0, row = 1; rule < rule_count(); rule++) {
        const RuleReport report = rule_report(context->world, rule);
        stats_add(&total, report.stats);
        if (row <= count && is_listed(context, report, with_idle)) {
            draw_pair_names(context, panel, row, report);
            draw_stats(context, panel, row++, report.stats);
        }
    }
    panel_text(context, panel, count + 1, 0, tr(language, "inspector.total"), heading);
    draw_stats(context, panel, count + 1, total);
    panel_text(context, panel, count + 2, 0, phrase_times(context).text,
               (TextStyle){.color = INK_DIM});
}
