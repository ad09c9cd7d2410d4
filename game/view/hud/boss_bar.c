#include "view/hud/boss_bar.h"

#include "sim/enemies/boss_pushout.h"
#include "sim/enemies/boss_stagger.h"
#include "view/hud/prompt.h"

#define PHASE_PIPS_WIDTH 144.0f
#define BOSS_BAR_WIDTH 560.0f
#define GAUGE_ROOM 12.0f
#define PLATING_COLOR RGB(0xc4d4ecu)

enum { GAUGE_PLATES = 10 };

static void draw_health(const HudContext *panel, const Enemy *boss, Aabb bar) {
    const EnemyDef *def = enemy_def(panel->world, boss);
    float share = boss->hp / boss->max_hp;
    const Color color = boss->warded > 0 ? HUD_DIM
                        : boss->flash > 0
                            ? color_mix(HUD_ALARM, WHITE, 0.3f * panel->frame->look->flashes)
                            : HUD_ALARM;
    if (boss->state == ENEMY_ENTERING) {
        share *= 1 - (float)boss->timer / (float)max_int(boss->timer_total, 1);
    } else {
        Aabb trail = bar;
        trail.max.x = lerp_float(bar.min.x, bar.max.x, panel->hud->boss_trail);
        hud_slant(panel, trail, RGB(0xffe9c4u));
    }
    hud_bar(panel, bar, share, color);
    for (int i = 1; i < def->phase_count; i++) {
        const float below = enemy_def_phase(panel->world->defs, def, i)->below;
        hud_slant(panel, hud_box(lerp_float(bar.min.x, bar.max.x, below) - 1.5f, bar.min.y, 3, 12),
                  HUD_BACK);
    }
}

// A plate for each on its body. While it is staggered, the gauge is the time that is left instead.
static void draw_plating(const HudContext *panel, const Enemy *boss, Aabb gauge) {
    if (boss->staggered > 0) {
        hud_bar(panel, gauge,
                min_float((float)boss->staggered / (float)stagger_ticks(panel->world, boss), 1),
                color_mix(panel->frame->palette.accent, WHITE, 0.5f * hud_blink(panel, 4)));
        return;
    }
    const float fitted = boss->hp > 0 ? 1 - (float)boss->replating / REPLATING_TICKS : 0;
    const float plates = GAUGE_PLATES * fitted * boss->plating / boss->max_plating;
    const float pitch = (gauge.max.x - gauge.min.x + 3) / GAUGE_PLATES;
    for (int i = 0; i < GAUGE_PLATES; i++)
        hud_bar(panel,
                hud_box(gauge.min.x + pitch * (float)i, gauge.min.y, pitch - 3,
                        gauge.max.y - gauge.min.y),
                clamp_float(plates - (float)i, 0, 1), PLATING_COLOR);
}

// Beside the boss, where the player is looking, on the side that the nearest ship is not.
static void draw_prompt(const HudContext *context, const Enemy *boss) {
    const World *world = context->world;
    const Language *language = context->frame->language;
    const Color accent = context->frame->palette.accent;
    const char *key = prompt_key(context->info, language, "dash");
    const char *words =
        tr(language, pushout_pit(world, boss) ? "effect.push_it_out" : "effect.shove_it");
    const TextStyle style = {.size = 18,
                             .color = color_mix(accent, WHITE, 0.6f * hud_blink(context, 2.5f)),
                             .bold = true};
    const float key_width = hud_keycap_width(context, key, 15);
    const Vec2 half = {(key_width + measure_text(context->canvas, words, style)) / 2 + 18, 17};
    Vec2 spot = boss->body.shape.center;
    const int player = world_nearest_player(world, spot);
    const bool below = player != NO_PLAYER && world->players[player].body.shape.center.y <
                                                  spot.y - boss->body.shape.half.y;
    spot.y += (below ? 1.0f : -1.0f) * (1.5f * boss->body.shape.half.y + 1.3f * TILE);
    const Vec2 at = hud_claim(context, hud_from_world(context, spot), half);
    draw_panel(context->canvas, (Aabb){vec2_sub(at, half), vec2_add(at, half)}, 6,
               color_alpha(HUD_BACK, 0.8f * context->opacity),
               color_alpha(accent, context->opacity));
    hud_keycap(context, key, vec2(at.x - half.x + 12, at.y), 15);
    hud_text(context, words, vec2(at.x - half.x + 22 + key_width, at.y), style);
}

void boss_bar_draw(const HudContext *context, const Enemy *boss, float room) {
    const float width = min_float(BOSS_BAR_WIDTH, room);
    const bool plated = boss->max_plating > 0;
    const Aabb area =
        hud_box((context->size.x - width) / 2, HUD_MARGIN, width, 48 + (plated ? GAUGE_ROOM : 0));
    const HudContext panel =
        hud_panel(context, area, boss->staggered > 0 ? context->frame->palette.accent : HUD_ALARM);
    const EnemyDef *def = enemy_def(context->world, boss);
    const float pip = min_float(18, PHASE_PIPS_WIDTH / (float)def->phase_count);
    const float pips = pip * (float)def->phase_count;
    hud_symbol(&panel, "ui/skull", vec2(area.min.x + 27, (area.min.y + area.max.y) / 2 + 1), 1.15f,
               HUD_ALARM);
    hud_text(
        &panel, tr_name(context->frame->language, "enemy", def->name),
        vec2(area.min.x + 51, area.min.y + 15),
        (TextStyle){.size = 16, .color = HUD_TEXT, .bold = true, .max_width = width - 76 - pips});
    for (int i = 0; i < def->phase_count && def->phase_count > 1; i++)
        hud_slant(&panel,
                  hud_box(area.max.x - 14 - pips + pip * (float)i, area.min.y + 12, pip * 7 / 9, 6),
                  i <= boss->phase ? HUD_ALARM : color_alpha(HUD_DIM, 0.25f));
    draw_health(&panel, boss, hud_box(area.min.x + 52, area.min.y + 27, width - 70, 12));
    if (plated)
        draw_plating(&panel, boss, hud_box(area.min.x + 49, area.min.y + 43, width - 70, 9));
    if (boss->staggered > 0 && boss->body.shoved == 0)
        draw_prompt(context, boss);
}
