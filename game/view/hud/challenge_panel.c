#include "view/hud/challenge_panel.h"

#include "sim/mission/strokes.h"
#include "view/medal_look.h"

#define MARKS_HEIGHT 74.0f
#define STROKES_HEIGHT 28.0f
#define PIP_PITCH 17.0f
enum { MOST_PIPS = 8 };

// Where less is better, a mark is lit while it can still be met. Otherwise it is lit once it is.
static void draw_mark(const HudContext *panel, Medal medal, int result, Vec2 left) {
    const Challenge *challenge = &panel->world->level->challenge;
    const int mark = challenge->marks[medal];
    HudContext faded = *panel;
    if (metric_beats(challenge->metric, mark, result))
        faded.opacity *= metric_prefers_less(challenge->metric) ? 0.25f : 0.5f;
    hud_symbol(&faded, medal_sprite(medal), vec2(left.x + 11, left.y - 2), 0.4f, WHITE);
    hud_text(&faded, metric_mark_text(challenge->metric, mark).text, vec2(left.x + 25, left.y),
             (TextStyle){.size = 16, .color = medal_color(medal), .bold = true, .max_width = 44});
}

float challenge_panel_draw(const HudContext *context) {
    const Level *level = context->world->level;
    const Challenge *challenge = &level->challenge;
    const int result = attempt_result(level, &context->world->progress);
    const Medal held = challenge_medal(challenge, result);
    const Aabb area = hud_box(context->size.x - HUD_MARGIN - STATUS_WIDTH, HUD_MARGIN, STATUS_WIDTH,
                              MARKS_HEIGHT);
    const HudContext panel = hud_panel(context, area, medal_color(held));
    hud_text(&panel, metric_label(context->frame->language, challenge->metric),
             vec2(area.min.x + 16, area.min.y + 23),
             (TextStyle){.size = 15, .color = HUD_DIM, .bold = true, .max_width = 110});
    hud_text(&panel, metric_text(challenge->metric, result).text,
             vec2(area.max.x - 14, area.min.y + 22),
             (TextStyle){.size = 28,
                         .color = HUD_TEXT,
                         .align = ALIGN_RIGHT,
                         .bold = true,
                         .max_width = STATUS_WIDTH - 140});
    Vec2 at = {area.min.x + 13, area.min.y + 56};
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        if (challenge->marks[medal] > 0) {
            draw_mark(&panel, medal, result, at);
            at.x += 71;
        }
    }
    return area.max.y + 6;
}

float challenge_panel_draw_strokes(const HudContext *context, float top) {
    const int limit = context->world->level->challenge.strokes;
    if (limit == 0)
        return top;
    const int left = limit - strokes_taken(&context->world->progress);
    const int pips = limit <= MOST_PIPS ? limit : 0;
    const Color color = left > 0 ? context->frame->palette.players[0] : HUD_ALARM;
    const Phrase text =
        TR_WITH(context->frame->language, "challenge.left", phrase_number(left).text);
    const TextStyle style = {.size = 14, .color = left > 0 ? HUD_TEXT : HUD_ALARM, .bold = true};
    const float width =
        measure_text(context->canvas, text.text, style) + 34 + PIP_PITCH * (float)pips;
    const Aabb area = hud_box(context->size.x - HUD_MARGIN - width, top, width, STROKES_HEIGHT);
    const HudContext panel = hud_panel(context, area, color);
    const float y = top + STROKES_HEIGHT / 2;
    hud_text(&panel, text.text, vec2(area.min.x + 14, y), style);
    for (int i = 0; i < pips; i++)
        hud_symbol(&panel, "ui/dash", vec2(area.max.x - 3 - PIP_PITCH * (float)(pips - i), y),
                   0.72f, i < left ? color : color_alpha(HUD_DIM, 0.25f));
    return area.max.y + 6;
}

void challenge_panel_draw_retry(const HudContext *context) {
    const char *key = context->info->retry;
    if (!key)
        return;
    const char *text = tr(context->frame->language, "results.retry");
    const TextStyle style = {.size = 14, .color = HUD_TEXT, .bold = true};
    const float key_width = hud_keycap_width(context, key, 12);
    const float width = key_width + measure_text(context->canvas, text, style) + 36;
    const bool alone = context->world->setup.player_count == 1;
    const Aabb area = hud_box(context->size.x - HUD_MARGIN - width,
                              context->size.y - HUD_MARGIN - (alone ? 30.0f : 94.0f), width, 30);
    const HudContext panel = hud_panel(context, area, color_alpha(HUD_DIM, 0.6f));
    hud_keycap(&panel, key, vec2(area.min.x + 12, area.min.y + 15), 12);
    hud_text(&panel, text, vec2(area.min.x + 20 + key_width, area.min.y + 15), style);
}
