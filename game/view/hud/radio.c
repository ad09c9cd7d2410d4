#include "view/hud/radio.h"

#include <string.h>

#include "profile/story_text.h"
#include "view/hud/prompt.h"
#include "view/portrait.h"

#define RADIO_WIDTH 650.0f // fits between the panels of a screen 1,200 wide
#define PORTRAIT_SIDE 64.0f
#define PADDING 10.0f
#define NAME_HEIGHT 24.0f
#define SMALLEST_TEXT 9.0f
enum { LINE_TICKS = 150, TICKS_PER_BYTE = 3, MOST_TIMED_BYTES = 400 };

void radio_add(Radio *radio, int action) {
    for (int i = 0; i < radio->waiting_count; i++)
        if (radio->waiting[i] == action)
            return;
    if (radio->waiting_count < COUNT_OF(radio->waiting))
        radio->waiting[radio->waiting_count++] = action;
}

void radio_tick(Radio *radio, const Level *level) {
    if (radio->line.age < radio->line.duration) {
        radio->line.age++;
    } else if (radio->waiting_count > 0) {
        const int action = radio->waiting[0];
        const int bytes = min_int((int)strlen(level->actions.items[action].text), MOST_TIMED_BYTES);
        radio->line = (HudMessage){0, LINE_TICKS + bytes * TICKS_PER_BYTE, action};
        radio->waiting_count--;
        memmove(radio->waiting, radio->waiting + 1,
                (size_t)radio->waiting_count * sizeof *radio->waiting);
    }
}

// Outside its pack, a speaker has only the name that the level gives.
static Portrait find_speaker(const HudContext *context, const char *id) {
    const Campaign *campaign = context->info->campaign;
    const int index = campaign ? campaign_find_speaker(campaign, id) : NO_SPEAKER;
    if (index == NO_SPEAKER)
        return (Portrait){NULL, id, context->frame->palette.accent};
    const Speaker *speaker = &campaign->speakers.items[index];
    return (Portrait){speaker->portrait.name, story_text(context->frame->language, speaker->name),
                      RGB(speaker->color)};
}

float radio_draw(const HudContext *base, float bottom) {
    HudContext context = *base;
    context.opacity = message_opacity(&base->hud->radio.line);
    if (context.opacity <= 0)
        return bottom;
    const Language *language = context.frame->language;
    const Level *level = context.world->level;
    const Action *action = &level->actions.items[base->hud->radio.line.detail];
    const char *said = level_translate(level, language_code(language), action->text);
    Text text = {0};
    prompt_add_plain(story_text(language, (StoryText){.text = said}), context.info, language,
                     &text);

    const float width = min_float(RADIO_WIDTH, context.size.x - 2 * HUD_MARGIN);
    TextStyle style = {.size = 18, .max_width = width - PORTRAIT_SIDE - 4 * PADDING};
    while (measure_paragraph(context.canvas, text_string(&text), style) > context.size.y / 3 &&
           style.size > SMALLEST_TEXT)
        style.size -= 3;
    const float words = NAME_HEIGHT + measure_paragraph(context.canvas, text_string(&text), style);
    const float height = max_float(words, PORTRAIT_SIDE) + 2 * PADDING;
    const Aabb area = hud_box((context.size.x - width) / 2,
                              bottom - height + 10 * (1 - context.opacity), width, height);
    Portrait speaker = find_speaker(&context, action->speaker);
    const HudContext panel = hud_panel(&context, area, speaker.color);
    const Vec2 at = vec2(area.min.x + PORTRAIT_SIDE + 2.5f * PADDING, area.min.y + PADDING);
    hud_text(&panel, speaker.name, vec2(at.x, at.y + NAME_HEIGHT / 2),
             (TextStyle){.size = 17,
                         .color = color_mix(speaker.color, HUD_TEXT, 0.25f),
                         .bold = true,
                         .max_width = style.max_width});
    style.color = color_alpha(HUD_TEXT, panel.opacity);
    draw_paragraph(panel.canvas, text_string(&text), vec2(at.x, at.y + NAME_HEIGHT), style);
    speaker.color = color_alpha(speaker.color, panel.opacity);
    portrait_draw(
        panel.canvas, speaker,
        hud_box(area.min.x + PADDING, area.min.y + PADDING, PORTRAIT_SIDE, PORTRAIT_SIDE));
    text_free(&text);
    return area.min.y - 8;
}
