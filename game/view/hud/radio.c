#include "view/hud/radio.h"

#include "profile/story_text.h"
#include "view/hud/hint.h"
#include "view/portrait.h"

#define PORTRAIT_SIDE 76.0f
#define PORTRAIT_INSET 4.0f
#define PADDING 10.0f
#define NAME_HEIGHT 24.0f

// Outside its pack, a speaker has only the name that the level gives.
static Portrait find_speaker(const HudContext *context, const char *id) {
    const Language *language = context->frame->language;
    if (!id || !*id)
        return (Portrait){"ui/radio", tr(language, "hud.radio"), context->frame->palette.accent};
    const Campaign *campaign = context->info->campaign;
    const int index = campaign ? campaign_find_speaker(campaign, id) : NO_SPEAKER;
    if (index == NO_SPEAKER)
        return (Portrait){NULL, id, context->frame->palette.accent};
    const Speaker *speaker = &campaign->speakers.items[index];
    return (Portrait){speaker->portrait.name, story_text(language, speaker->name),
                      RGB(speaker->color)};
}

float radio_draw(const HudContext *context, const char *speaker, MessagePage page, float bottom) {
    Text text = hint_plain_text(context, page);
    const float width = min_float(HINT_WIDTH, context->size.x - 2 * HUD_MARGIN);
    TextStyle style =
        hint_fitted_style(context, text.data, ALIGN_LEFT, width - PORTRAIT_SIDE - 3 * PADDING);
    const float words = NAME_HEIGHT + measure_paragraph(context->canvas, text.data, style);
    const float height = max_float(words + 2 * PADDING, PORTRAIT_SIDE + 2 * PORTRAIT_INSET);
    const Aabb area = hud_box((context->size.x - width) / 2,
                              bottom - height + 10 * (1 - context->opacity), width, height);
    Portrait portrait = find_speaker(context, speaker);
    const HudContext panel = hud_message_panel(context, area, portrait.color);
    const Vec2 at =
        vec2(area.min.x + PORTRAIT_SIDE + 1.8f * PADDING, area.min.y + (height - words) / 2);
    hud_text(&panel, portrait.name, vec2(at.x, at.y + NAME_HEIGHT / 2),
             (TextStyle){.size = 17,
                         .color = color_mix(portrait.color, HUD_TEXT, 0.25f),
                         .bold = true,
                         .max_width = style.max_width - 56});
    hint_draw_page_number(&panel, page, vec2(area.max.x - 14, at.y + NAME_HEIGHT / 2));
    style.color = color_alpha(HUD_TEXT, panel.opacity);
    draw_paragraph(panel.canvas, text.data, vec2(at.x, at.y + NAME_HEIGHT), style);
    portrait.color = color_alpha(portrait.color, panel.opacity);
    portrait_draw(panel.canvas, portrait,
                  hud_box(area.min.x + PORTRAIT_INSET, area.min.y + PORTRAIT_INSET, PORTRAIT_SIDE,
                          PORTRAIT_SIDE));
    text_free(&text);
    return area.min.y - 8;
}
