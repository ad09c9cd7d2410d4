#include "view/hud/score.h"

#include "base/math/angle.h"
#include "sim/mission/score.h"
#include "view/draw_math.h"

#define SCORE_HEIGHT 58.0f
#define PACE_HEIGHT 19.0f
#define CHAIN_WIDTH 112.0f
#define CHAIN_HEIGHT 66.0f
#define HOTTEST_MULTIPLIER 50.0f
#define HOTTEST_CHAIN 20.0f
enum { MOST_STEP_PIPS = 10, FLAMES = 12 };

// Like metal in a forge, from gold through red to white. It avoids the bullets' pink.
static Color heat_color(float heat) {
    const Color stops[] = {RGB(0xffd45eu), RGB(0xffa030u), RGB(0xff6a2au), RGB(0xfff3dcu)};
    const int last = COUNT_OF(stops) - 1;
    const float place = clamp_float(heat, 0, 1) * (float)last;
    const int stop = min_int(floor_int(place), last - 1);
    return color_mix(stops[stop], stops[stop + 1], place - (float)stop);
}

// From 0 to 1. It rises fastest at first.
static float heat_of(int value, float hottest) {
    return min_float(sqrtf((float)max_int(value - 1, 0) / (hottest - 1)), 1);
}

static Aabb score_area(const HudContext *context) {
    return hud_box(context->size.x - HUD_MARGIN - STATUS_WIDTH, HUD_MARGIN, STATUS_WIDTH,
                   SCORE_HEIGHT + (context->info->lead ? PACE_HEIGHT : 0));
}

static void draw_flames(const HudContext *context, Vec2 center, float radius, float heat) {
    const Frame *frame = context->frame;
    const float height = 16 * (heat - 0.35f);
    for (int i = 0; i < FLAMES && height > 0; i++) {
        const float degrees = 360.0f / FLAMES * (float)i + fmodf(frame->seconds * 40, 360);
        const float flicker =
            1 + 0.35f * frame->look->flashes * oscillate(frame->seconds + 0.37f * (float)i, 2.5f);
        const Vec2 points[] = {
            vec2_add_scaled(center, angle_vector(degrees - 13), radius),
            vec2_add_scaled(center, angle_vector(degrees - 6), radius + 2 + height * flicker),
            vec2_add_scaled(center, angle_vector(degrees + 13), radius)};
        draw_convex(context->canvas, points, COUNT_OF(points),
                    color_alpha(heat_color(min_float(heat, 0.6f)), 0.85f * context->opacity));
    }
}

// The ring runs down with the time that is left to land the next kill.
static void draw_multiplier(const HudContext *context, Vec2 center, float heat) {
    const Progress *progress = &context->world->progress;
    const bool raised = progress->multiplier > 1;
    const float pop = hud_highlight(context->hud->slammed), radius = 20 + 4 * pop;
    const Color color =
        raised ? color_mix(heat_color(heat), WHITE, pop) : color_alpha(HUD_DIM, 0.7f);
    if (raised) {
        draw_glow(context->canvas, center, 28 + 22 * heat + 24 * pop,
                  color_alpha(heat_color(min_float(heat, 0.66f)),
                              (0.3f + 0.3f * heat) * context->opacity));
        draw_flames(context, center, radius, heat);
        draw_disc(context->canvas, center, radius, color_alpha(HUD_BACK, 0.7f * context->opacity));
        draw_arc(context->canvas, center, radius, 3, -90,
                 360 * min_float((float)progress->combo / COMBO_TICKS, 1),
                 color_alpha(color, context->opacity));
    }
    draw_arc(context->canvas, center, radius, 3, 0, 360,
             color_alpha(color, 0.2f * context->opacity));
    const Phrase times = TR_WITH(context->frame->language, "hud.multiplier",
                                 phrase_number(progress->multiplier).text);
    const float size = progress->multiplier < 10    ? 21.0f
                       : progress->multiplier < 100 ? 18.0f
                                                    : 14.0f;
    hud_text(context, times.text, center,
             (TextStyle){.size = size + (pop > 0.3f ? 4.0f : 0.0f),
                         .color = color,
                         .align = ALIGN_CENTER,
                         .bold = true,
                         .max_width = 56});
}

// A pip for each slam kill that the next multiplier takes.
static void draw_steps(const HudContext *context, Aabb area, Color color) {
    const int needed = score_steps_needed(context->world);
    const int steps = context->world->progress.multiplier_steps;
    if (needed > MOST_STEP_PIPS) {
        hud_bar(context, area, (float)steps / (float)needed, color);
        return;
    }
    const float pitch = (area.max.x - area.min.x) / (float)needed;
    for (int i = 0; i < needed && needed > 1; i++)
        hud_bar(
            context,
            hud_box(area.min.x + pitch * (float)i, area.min.y, pitch - 3, area.max.y - area.min.y),
            i < steps ? 1 : 0, color);
}

// How far the score is ahead of the best run's, or behind it.
static void draw_pace(const HudContext *context, int lead, Aabb row) {
    const Color color = lead > 0 ? context->frame->palette.good : HUD_DIM;
    const char *key = lead > 0 ? "hud.ahead" : (lead < 0 ? "hud.behind" : "hud.even");
    const Phrase of_best = TR_WITH(context->frame->language, key, phrase_number(abs(lead)).text);
    hud_text(context, context->info->pace ? context->info->pace : of_best.text,
             vec2(row.max.x - 14, row.min.y + 6),
             (TextStyle){.size = 14,
                         .color = color,
                         .align = ALIGN_RIGHT,
                         .bold = true,
                         .max_width = STATUS_WIDTH - 28});
}

float score_draw(const HudContext *context) {
    const Hud *hud = context->hud;
    const Progress *progress = &context->world->progress;
    const float heat = heat_of(progress->multiplier, HOTTEST_MULTIPLIER);
    const Aabb area = score_area(context);
    const HudContext panel =
        hud_panel(context, area, progress->multiplier > 1 ? heat_color(heat) : HUD_DIM);
    const bool rolls = hud->score < progress->score - hud_unpaid_bonus(hud);
    hud_text(&panel, phrase_number(hud->score).text, vec2(area.max.x - 14, area.min.y + 21),
             (TextStyle){.size = hud->score < 10000000 ? 28 : 24,
                         .color = rolls ? context->frame->palette.accent : HUD_TEXT,
                         .align = ALIGN_RIGHT,
                         .bold = true,
                         .max_width = STATUS_WIDTH - 78});
    hud_text(&panel, phrase_time(world_ticks(context->world)).text,
             vec2(area.max.x - 14, area.min.y + 45),
             (TextStyle){.size = 13, .color = HUD_DIM, .align = ALIGN_RIGHT, .max_width = 50});
    draw_steps(&panel, hud_box(area.min.x + 68, area.min.y + 42, 104, 6), heat_color(heat));
    draw_multiplier(&panel, vec2(area.min.x + 33, area.min.y + 29), heat);
    if (context->info->lead)
        draw_pace(&panel, *context->info->lead,
                  (Aabb){{area.min.x, area.min.y + SCORE_HEIGHT}, area.max});
    return area.max.y + 6;
}

// The bonus stays a moment under the count, and then flies into the score.
static void draw_payout(const HudContext *context, Vec2 from, Color color) {
    const HudMessage *payout = &context->hud->payout;
    const float age = (float)payout->age + context->frame->between_ticks;
    const float flown = clamp_float(
        (age - (float)(payout->duration - PAYOUT_FLIGHT_TICKS)) / PAYOUT_FLIGHT_TICKS, 0, 1);
    const Aabb score = score_area(context);
    const Vec2 at = vec2_lerp(from, vec2(score.max.x - 56, score.min.y + 21), flown * flown);
    const Phrase bonus =
        TR_WITH(context->frame->language, "hud.bonus", phrase_number(payout->detail).text);
    draw_glow(context->canvas, at, 44, color_alpha(color, 0.3f));
    hud_text(context, bonus.text, at,
             (TextStyle){.size = payout->detail < 100000 ? 22 : 17,
                         .color = color_mix(color, WHITE, 0.5f),
                         .align = ALIGN_CENTER,
                         .bold = true,
                         .shadow = true,
                         .max_width = CHAIN_WIDTH + 16});
}

void score_draw_chain(const HudContext *context, Vec2 top_right) {
    const Hud *hud = context->hud;
    const Progress *progress = &context->world->progress;
    const bool live = progress->chain > 1, pays = message_is_on(&hud->payout);
    const Aabb area = hud_box(top_right.x - CHAIN_WIDTH, top_right.y, CHAIN_WIDTH, CHAIN_HEIGHT);
    const float middle = area.min.x + CHAIN_WIDTH / 2;
    if (!live && !pays)
        return;
    const int links = live ? progress->chain : hud->paid_chain;
    const float heat = heat_of(links - 1, HOTTEST_CHAIN),
                pop = live ? hud_highlight(hud->slammed) : 0;
    const Color color = heat_color(heat);
    HudContext faded = *context;
    if (!live)
        faded.opacity =
            min_float((float)(hud->payout.duration - hud->payout.age) / PAYOUT_FLIGHT_TICKS, 1);
    const HudContext panel = hud_panel(&faded, area, color);
    const Vec2 count = {middle, area.min.y + 23 - 3 * pop * context->frame->look->shake};
    draw_glow(
        panel.canvas, count, 30 + 20 * heat + 30 * pop,
        color_alpha(heat_color(min_float(heat, 0.66f)), (0.25f + 0.4f * pop) * panel.opacity));
    // Text is rasterised at each size that it takes, so the punch has only a few.
    hud_text(&panel, phrase_number(links).text, count,
             (TextStyle){.size = 32 + 6 * floorf(heat + 3 * pop * pop),
                         .color = color_mix(color, WHITE, pop),
                         .align = ALIGN_CENTER,
                         .bold = true,
                         .shadow = true});
    if (live) {
        hud_text(&panel, tr(context->frame->language, "hud.chain"), vec2(middle, area.min.y + 47),
                 (TextStyle){.size = 12,
                             .color = color,
                             .align = ALIGN_CENTER,
                             .bold = true,
                             .max_width = CHAIN_WIDTH - 16});
        hud_bar(&panel, hud_box(area.min.x + 12, area.max.y - 10, CHAIN_WIDTH - 26, 4),
                (float)progress->chain_timer / crew_stat(context->frame->world, STAT_CHAIN_TIME),
                color);
    }
    if (pays && hud->payout.detail > 0)
        draw_payout(context, vec2(middle, live ? area.max.y + 14 : area.min.y + 51), color);
}
