#include "view/hud/pace.h"

#define PACE_TOP (HUD_MARGIN + 62)
#define PACE_HEIGHT 22.0f

void pace_draw(const HudContext *context) {
    if (!context->info->lead)
        return;
    const int lead = *context->info->lead;
    const Color color = lead > 0 ? context->frame->palette.good : HUD_DIM;
    const char *key = lead > 0 ? "hud.ahead" : (lead < 0 ? "hud.behind" : "hud.even");
    const Phrase text = TR_WITH(context->frame->language, key, phrase_number(abs(lead)).text);
    const TextStyle style = {.size = 14, .color = color, .align = ALIGN_RIGHT, .bold = true};
    const float width = measure_text(context->canvas, text.text, style) + 26;
    const Aabb area = hud_box(context->size.x - HUD_MARGIN - width, PACE_TOP, width, PACE_HEIGHT);
    const HudContext panel = hud_panel(context, area, color_alpha(color, 0.6f));
    hud_text(&panel, text.text, vec2(area.max.x - 14, area.min.y + PACE_HEIGHT / 2), style);
}
