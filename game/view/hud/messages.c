#include "view/hud/messages.h"

#include "view/actors/art.h"
#include "view/hud/prompt.h"
#include "view/hud/radio.h"

#define HINT_SIZE 18.0f
#define HINT_WIDTH 650.0f // fits between the panels of a screen 1,200 wide
#define HINT_PADDING 20.0f
#define KEY_GAP 2.0f
#define SMALLEST_HINT 9.0f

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
    const Phrase wave = prompt_wave(language, &world->progress, context->hud->waves_end);
    const Phrase phase = TR_WITH(language, "hud.phase", phrase_number(detail).text);
    switch (context->hud->banner_type) {
    case BANNER_TITLE:
        draw_banner(context, (Banner){level_translate(world->level, language_code(language),
                                                      world->level->title),
                                      goal, palette->players[0], 32});
        break;
    case BANNER_WAVE:
        draw_banner(context, (Banner){wave.text, NULL, palette->accent, 24});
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

// Lays a hint out on one line from `left`, with its keys on caps. Returns its width, and draws only
// when `draw` is set.
static float lay_out_line(const HudContext *context, const char *text, Vec2 left, bool draw) {
    const TextStyle style = {.size = HINT_SIZE, .color = HUD_TEXT};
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

// A hint too long for a line is wrapped, and shrinks until it takes a third of the screen at most.
static float draw_wrapped_hint(const HudContext *context, const char *text, float bottom,
                               float room) {
    Text plain = {0};
    prompt_add_plain(text, context->info, context->frame->language, &plain);
    TextStyle style = {.size = HINT_SIZE, .align = ALIGN_CENTER, .max_width = room};
    float height = measure_paragraph(context->canvas, text_string(&plain), style);
    while (height > context->size.y / 3 && style.size > SMALLEST_HINT) {
        style.size -= 3;
        height = measure_paragraph(context->canvas, text_string(&plain), style);
    }
    const Aabb area = hud_box((context->size.x - room) / 2 - HINT_PADDING, bottom - height - 20,
                              room + 2 * HINT_PADDING, height + 20);
    const HudContext panel = hud_panel(context, area, context->frame->palette.players[0]);
    style.color = color_alpha(HUD_TEXT, panel.opacity);
    draw_paragraph(panel.canvas, text_string(&plain), vec2(context->size.x / 2, area.min.y + 10),
                   style);
    text_free(&plain);
    return area.min.y;
}

// Returns the y at which the next message above it should end.
static float draw_hint(const HudContext *base, const HudMessage *message, const char *original,
                       float bottom) {
    HudContext context = *base;
    context.opacity = message_opacity(message);
    const char *text =
        level_translate(context.world->level, language_code(context.frame->language), original);
    const float room = min_float(HINT_WIDTH, context.size.x - 2 * (HUD_MARGIN + HINT_PADDING));
    const float width = lay_out_line(&context, text, vec2(0, 0), false);
    const float low = bottom + 10 * (1 - context.opacity);
    if (width > room)
        return draw_wrapped_hint(&context, text, low, room) - 8;
    const Aabb area = hud_box((context.size.x - width) / 2 - HINT_PADDING, low - 42,
                              width + 2 * HINT_PADDING, 42);
    const HudContext panel = hud_panel(&context, area, context.frame->palette.players[0]);
    lay_out_line(&panel, text, vec2(area.min.x + HINT_PADDING, area.min.y + 21), true);
    return area.min.y - 8;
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

void messages_draw(const HudContext *context) {
    const struct Hud *hud = context->hud;
    const Level *level = context->world->level;
    if (message_opacity(&hud->banner) > 0)
        draw_current_banner(context);
    // Messages sit as low as the status panels allow, to keep the fight visible.
    const bool fits_between = context->world->setup.player_count == 1 && context->size.x >= 1200;
    float bottom = context->size.y - HUD_MARGIN - (fits_between ? 3.0f : 88.0f);
    bottom = radio_draw(context, bottom);
    if (message_opacity(&hud->sign) > 0)
        bottom =
            draw_hint(context, &hud->sign, level->objects.items[hud->sign.detail].text, bottom);
    if (message_opacity(&hud->hint) > 0)
        bottom =
            draw_hint(context, &hud->hint, level->actions.items[hud->hint.detail].text, bottom);
    if (message_opacity(&hud->toast) > 0)
        draw_toast(context, bottom);
}
