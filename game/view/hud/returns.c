#include "view/hud/returns.h"

#include "sim/fixtures/checkpoint.h"

enum { FADE_OUT_TICKS = 22 };

float returns_draw_tag(const HudContext *context, float top) {
    const Obstacle *checkpoint = checkpoint_current(context->world);
    if (!checkpoint)
        return top;
    const Language *language = context->frame->language;
    const int left = checkpoint_lives_left(context->world, checkpoint);
    const Phrase phrase =
        TR_WITH(language, left == NO_LIMIT ? "hud.checkpoint" : "hud.returns_left",
                phrase_number(left).text);
    const Color color = left == 0 ? HUD_ALARM : context->frame->palette.good;
    const TextStyle style = {
        .size = 14, .color = HUD_TEXT, .bold = true, .max_width = STATUS_WIDTH - 50};
    const float width =
        min_float(measure_text(context->canvas, phrase.text, style), style.max_width);
    const HudContext panel = hud_panel(context, hud_box(HUD_MARGIN, top, width + 50, 26), color);
    hud_symbol(&panel, "ui/flag", vec2(HUD_MARGIN + 21, top + 13), 0.75f, color);
    hud_text(&panel, phrase.text, vec2(HUD_MARGIN + 36, top + 13), style);
    return top + 32;
}

void returns_draw_fade(const HudContext *context) {
    const int returning = context->world->progress.returning;
    const bool fades_out = returning > 0 && context->world->progress.outcome == OUTCOME_UNFINISHED;
    const float dark = fades_out ? 1 - (float)returning / FADE_OUT_TICKS
                                 : (float)context->hud->returned / HIGHLIGHT_TICKS;
    if (dark > 0)
        draw_rect(context->canvas, (Aabb){{0, 0}, context->size},
                  color_alpha(HUD_BACK, dark * dark));
}
