// Handlers for a ship's abilities, damage and pickups, and for winning and losing.
#include "sim/query.h"
#include "sim/ships/pulse.h"
#include "view/effects/emitters.h"
#include "view/effects/handlers.h"

void on_dash(EffectContext *context, const Event *event) {
    const Color color = fx_player_color(context, event);
    const Vec2 back = vec2_negate(event->direction);
    fx_ring(context, event->position, 8, 30, 3, color, 13);
    fx_flash(context, event->position, 24, color_alpha(color, 0.7f), 7);
    fx_sparks(context, event->position, color, (Burst){9, back, 32, .speed = 7});
    fx_smoke(context, event->position, 12, color_alpha(STEEL, 0.25f),
             (Burst){5, back, 70, .speed = 2.6f});
    fx_shake(context, event->position, 0.1f, vec2_scale(vec2_normalize(back), -2));
}

void on_ability_ready(EffectContext *context, const Event *event) {
    const bool pulse = event->type == EVENT_PULSE_READY;
    const Color color = pulse ? context->palette.accent : fx_player_color(context, event);
    fx_ring(context, event->position, pulse ? 64 : 27, 16, pulse ? 4 : 1.5f, color, pulse ? 16 : 7);
    if (pulse)
        fx_popup(context, POPUP_NOTE, event->position, color, "effect.pulse_ready", 0);
}

void on_graze(EffectContext *context, const Event *event) {
    fx_flash(context, event->position, 10, fx_player_color(context, event), 7);
    fx_sparks(context, event->position, fx_player_color(context, event), (Burst){3, .speed = 3.2f});
}

// One that pulls closes in on its focus.
void on_pulse(EffectContext *context, const Event *event) {
    const Color color = fx_player_color(context, event);
    const World *world = context->world;
    const bool pulls =
        event->player != NO_PLAYER && ship_whole(world, event->player, STAT_PULSE_PULLS);
    const Vec2 at = pulls ? pulse_focus(world, event->player) : event->position;
    if (pulls) {
        fx_ring(context, at, event->amount, 16, 9, color_alpha(color, 0.6f), 20);
        fx_ring(context, at, 0.6f * event->amount, 8, 4, WHITE, 14);
    } else {
        fx_shock(context, at, event->amount, color, 22);
        fx_ring(context, at, 16, 0.8f * event->amount, 9, color_alpha(color, 0.6f), 26);
        fx_ring(context, at, 8, 0.5f * event->amount, 4, WHITE, 18);
    }
    fx_flash(context, at, 80, color, 12);
    fx_light(context, at, 1.6f * event->amount, color, 30);
    fx_sparks(context, at, color, (Burst){48, .speed = event->amount / 10, .scatter = 30});
    fx_screen_flash(context, at, color_alpha(color, 0.12f));
    fx_shake(context, at, 0.6f, vec2(0, 0));
    fx_hit_stop(context, at, 2);
}

void on_bullet_cleared(EffectContext *context, const Event *event) {
    fx_burst(context,
             (Particle){.shape = FX_STAR,
                        .position = event->position,
                        .spin = 8,
                        .size.x = 24,
                        .grow = 0.2f,
                        .color = WHITE,
                        .end = fx_player_color(context, event),
                        .life = 24},
             (Burst){1, .speed = 0.6f});
}

void on_player_hurt(EffectContext *context, const Event *event) {
    const Vec2 at = event->position, blow = vec2_normalize(event->direction);
    fx_flash(context, at, 46, HOT, 10);
    fx_shock(context, at, 62, RGB(0xff6a4au), 15);
    fx_sparks(context, at, fx_player_color(context, event), (Burst){18, blow, 70, .speed = 9});
    fx_debris(context, at, FX_PLATE, 6, RGB(0xd5e2f0u), (Burst){4, blow, 80, .speed = 5});
    fx_light(context, at, 6 * TILE, RGB(0xff4030u), 24);
    fx_shake(context, at, 0.7f, vec2_scale(blow, 8));
    fx_hit_stop(context, at, 4);
}

void on_player_down(EffectContext *context, const Event *event) {
    const Color color = fx_player_color(context, event);
    const Vec2 at = event->position;
    fx_fireball(context, at, 56, vec2(0, 0));
    fx_shock(context, at, 190, color, 32);
    fx_sparks(context, at, color, (Burst){40, .speed = 14});
    fx_debris(context, at, FX_PLATE, 9, RGB(0xd5e2f0u), (Burst){12, .speed = 7});
    fx_scorch(context, at, 48);
    fx_screen_flash(context, at, color_alpha(WHITE, 0.12f));
    fx_shake(context, at, 1, vec2(0, 0));
    fx_hit_stop(context, at, 8);
}

static void add_rising(EffectContext *context, Vec2 at, FxShape shape, Color color, int count) {
    fx_burst(context,
             (Particle){.shape = shape,
                        .position = at,
                        .velocity = {0, -0.9f},
                        .drag = 0.02f,
                        .size.x = 10,
                        .grow = 0.4f,
                        .color = color_mix(color, WHITE, 0.4f),
                        .end = color,
                        .life = 38},
             (Burst){count, .speed = 0.5f, .scatter = 22, .stagger = 10});
}

void on_player_revived(EffectContext *context, const Event *event) {
    const Color color = fx_player_color(context, event);
    fx_shock(context, event->position, 70, color, 22);
    fx_flash(context, event->position, 50, color, 16);
    fx_light(context, event->position, 6 * TILE, color, 30);
    add_rising(context, event->position, FX_PLUS, color, 10);
}

void on_pickup(EffectContext *context, const Event *event) {
    static const char *const NOTES[PICKUP_KIND_COUNT] = {[PICKUP_HEALTH] = "effect.repaired",
                                                         [PICKUP_AMMO] = "effect.ammo",
                                                         [PICKUP_KEY] = "effect.key"};
    const PickupKind kind = (PickupKind)clamp_int(event->kind, 0, PICKUP_KIND_COUNT - 1);
    const int key = clamp_int(round_int(event->amount), 0, KEY_COLOR_COUNT - 1);
    const Color color = kind == PICKUP_KEY                             ? context->palette.keys[key]
                        : kind == PICKUP_AMMO || kind == PICKUP_WEAPON ? context->palette.accent
                                                                       : context->palette.good;
    fx_flash(context, event->position, kind == PICKUP_SCRAP ? 13 : 28, color, 10);
    if (kind == PICKUP_SCRAP)
        return;
    fx_ring(context, event->position, 8, 36, 3, color, 18);
    fx_light(context, event->position, 4 * TILE, color_alpha(color, 0.6f), 22);
    add_rising(context, event->position, kind == PICKUP_HEALTH ? FX_PLUS : FX_STAR, color, 7);
    if (NOTES[kind])
        fx_popup(context, POPUP_NOTE, event->position, color, NOTES[kind], 0);
}

void on_score(EffectContext *context, const Event *event) {
    const Color color =
        context->world->progress.multiplier > 1 ? context->palette.accent : RGB(0xe6eefau);
    if (event->amount >= 1 && context->world->progress.chain < 2) // a chain has one caption
        fx_popup(context, POPUP_SCORE, event->position, color, NULL, round_int(event->amount));
}

void on_won(EffectContext *context, const Event *event) {
    (void)event;
    for (int i = 0; i < context->world->setup.player_count; i++) {
        const Vec2 at = context->world->players[i].body.shape.center;
        fx_shock(context, at, 5 * TILE, context->palette.players[i], 40);
        fx_light(context, at, 12 * TILE, context->palette.players[i], 70);
        fx_sparks(context, at, context->palette.accent, (Burst){44, .speed = 13, .stagger = 14});
        add_rising(context, at, FX_STAR, context->palette.accent, 14);
    }
}

void on_lost(EffectContext *context, const Event *event) {
    (void)event;
    const Vec2 middle = vec2_lerp(context->view.min, context->view.max, 0.5f);
    fx_light(context, middle, 24 * TILE, color_alpha(RGB(0xff2a1au), 0.6f), 90);
    fx_shake(context, middle, 0.6f, vec2(0, 0));
}
