#include "view/hud/messages.h"

#include "view/actors/art.h"
#include "view/hud/hint.h"
#include "view/hud/prompt.h"
#include "view/hud/radio.h"
#include "view/hud/reading.h"
#include "view/places/places.h"

typedef struct {
    const char *heading, *caption;
    Color color;
    float size;
} Banner;

static void draw_fading_band(const HudContext *context, float y, float width, float height,
                             Color color) {
    const float middle = context->size.x / 2;
    const Color full = color_alpha(color, context->opacity), clear = color_alpha(color, 0);
    draw_gradient(context->canvas, hud_box(middle - width / 2, y, width / 2, height), clear, full,
                  false);
    draw_gradient(context->canvas, hud_box(middle, y, width / 2, height), full, clear, false);
}

static void draw_hazard_stripes(const HudContext *context, float y, float drift) {
    const float pitch = 30, middle = context->size.x / 2;
    const int count = round_int(context->size.x / pitch);
    for (int i = -1; i <= count; i++) {
        const float x = (float)i * pitch + fmodf(drift, pitch);
        const float fade = 1 - min_float(fabsf(x - middle) / middle, 1);
        hud_slant(context, hud_box(x, y, pitch * 0.55f, 8), color_alpha(HUD_ALARM, fade));
    }
}

static void draw_banner(const HudContext *base, Banner banner) {
    const float opacity = message_opacity(&base->hud->banner);
    const bool boss = base->hud->banner_type == BANNER_BOSS;
    HudContext context = *base;
    context.opacity = opacity;
    const float width = (boss ? context.size.x : 680.0f) * (0.5f + 0.5f * opacity);
    const float height = banner.size + (banner.caption ? 38.0f : 18.0f);
    const float top = boss ? 92.0f : 72.0f, middle = context.size.x / 2;
    context = hud_cover(&context, hud_box(middle - width / 3, top, width * 2 / 3, height));
    draw_fading_band(&context, top, width, height, color_alpha(HUD_BACK, 0.85f));
    if (boss) {
        draw_hazard_stripes(&context, top - 8, (float)base->hud->banner.age);
        draw_hazard_stripes(&context, top + height, (float)-base->hud->banner.age);
    } else {
        draw_fading_band(&context, top, width, 1.5f, banner.color);
        draw_fading_band(&context, top + height - 1.5f, width, 1.5f, banner.color);
    }
    TextStyle style = {.size = banner.size,
                       .color = HUD_TEXT,
                       .align = ALIGN_CENTER,
                       .bold = true,
                       .shadow = true,
                       .max_width = min_float(context.size.x - 80, 760)};
    const float slide = 40 * (1 - opacity);
    hud_text(&context, banner.heading, vec2(middle + slide, top + 9 + banner.size / 2), style);
    style.size = 16;
    style.color = banner.color;
    if (banner.caption)
        hud_text(&context, banner.caption, vec2(middle - slide, top + height - 18), style);
}

static void draw_current_banner(const HudContext *context) {
    const World *world = context->world;
    const Language *language = context->frame->language;
    const Palette *palette = &context->frame->palette;
    const int detail = context->hud->banner.detail;
    const char *goal = prompt_goal(language, world);
    const Phrase phase = TR_WITH(language, "hud.phase", phrase_number(detail).text);
    switch (context->hud->banner_type) {
    case BANNER_TITLE:
        draw_banner(context, (Banner){level_translate(world->level, language_code(language),
                                                      world->level->title),
                                      goal, palette->players[0], 32});
        break;
    case BANNER_EXIT:
        draw_banner(context, (Banner){tr(language, "hud.exit_open"), NULL, palette->good, 24});
        break;
    case BANNER_BOSS:
        draw_banner(context, (Banner){tr_name(language, "enemy", world->defs->enemies[detail].name),
                                      tr(language, "hud.boss_warning"), HUD_ALARM, 48});
        break;
    case BANNER_PHASE:
        draw_banner(context, (Banner){phase.text, NULL, HUD_ALARM, 24});
        break;
    }
}

static void draw_toast(const HudContext *base, float bottom) {
    static const char *const KEYS[] = {[TOAST_WEAPON] = "hud.got_weapon",
                                       [TOAST_DRY] = "hud.dry",
                                       [TOAST_KEY] = "hud.got_key",
                                       [TOAST_LOCKED] = "hud.locked"};
    HudContext context = *base;
    context.opacity = message_opacity(&base->hud->toast);
    const Language *language = context.frame->language;
    const ToastType type = base->hud->toast_type;
    const int detail = base->hud->toast.detail;
    const WeaponDef *weapon =
        type == TOAST_WEAPON || type == TOAST_DRY ? &context.world->defs->weapons[detail] : NULL;
    const Phrase phrase = TR_WITH(language, KEYS[type],
                                  weapon ? tr_name(language, "weapon", weapon->name)
                                         : tr_name(language, "hud.color", KEY_COLOR_NAMES[detail]));
    const TextStyle style = {.size = 16, .color = HUD_TEXT, .bold = true, .max_width = 400};
    const float width = min_float(measure_text(context.canvas, phrase.text, style), 400) + 84;
    const Aabb area = hud_box((context.size.x - width) / 2, bottom - 34, width, 34);
    const bool bad = type == TOAST_DRY || type == TOAST_LOCKED;
    const HudContext panel =
        hud_panel(&context, area, bad ? HUD_ALARM : context.frame->palette.good);
    hud_icon(&panel,
             weapon ? art_weapon(panel.canvas, weapon)
                    : art_pickup(panel.canvas, PICKUP_KEY, detail),
             vec2(area.min.x + 35, area.min.y + 17), weapon ? 0.75f : 1.3f, WHITE);
    hud_text(&panel, phrase.text, vec2(area.min.x + 66, area.min.y + 17), style);
}

// Messages sit as low as the status panels allow, to keep the fight visible.
static float lowest_bottom(const HudContext *context) {
    const bool fits_between = context->world->setup.player_count == 1 && context->size.x >= 1200;
    return context->size.y - HUD_MARGIN - (fits_between ? 3.0f : 88.0f);
}

static float draw_level_texts(const HudContext *base, float bottom) {
    const Level *level = base->world->level;
    const Language *language = base->frame->language;
    const LevelTexts *texts = &base->hud->texts;
    const Reading *const stack[] = {&texts->lesson, &texts->radio.shown, &texts->sign,
                                    &texts->hints.shown};
    for (int i = 0; i < COUNT_OF(stack); i++) {
        HudContext context = *base;
        context.opacity = message_opacity(&stack[i]->message);
        if (context.opacity <= 0)
            continue;
        const int which = stack[i]->message.detail;
        if (stack[i] == &texts->sign &&
            places_hide(base->frame->places, level->objects.items[which].shape.center))
            continue;
        const MessagePage page =
            message_page(stack[i] == &texts->sign ? reading_sign_text(level, language, which)
                                                  : reading_action_text(level, language, which),
                         stack[i]->page);
        bottom = stack[i] == &texts->radio.shown
                     ? radio_draw(&context, level->actions.items[which].speaker, page, bottom)
                     : hint_draw(&context, page, bottom);
    }
    return bottom;
}

float messages_draw(const HudContext *context) {
    if (message_opacity(&context->hud->banner) > 0)
        draw_current_banner(context);
    const float lowest = lowest_bottom(context), top = draw_level_texts(context, lowest);
    if (message_opacity(&context->hud->toast) > 0)
        draw_toast(context, top);
    return top < lowest ? context->size.y - top : 0;
}

void messages_draw_sample(const HudContext *context, HudSample sample) {
    const MessagePage page = message_page(sample.text, sample.page);
    if (sample.on_radio)
        radio_draw(context, sample.speaker, page, lowest_bottom(context));
    else
        hint_draw(context, page, lowest_bottom(context));
}
