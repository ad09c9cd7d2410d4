// What a ship does and what befalls it.
#include "view/effects/cues.h"

void cue_dash(Show *show, const Event *event) {
    const Color color = fx_player_color(show, event);
    const Vec2 back = vec2_negate(event->direction);
    fx_ring(show, event->position, 8, 30, 3, color, 13);
    fx_flash(show, event->position, 24, color_alpha(color, 0.7f), 7);
    fx_sparks(show, event->position, color, (Burst){9, back, 32, .speed = 7});
    fx_smoke(show, event->position, 12, color_alpha(STEEL, 0.25f),
             (Burst){5, back, 70, .speed = 2.6f});
    fx_jolt(show, event->position, 0.1f, vec2_scale(vec2_normalize(back), -2));
}

void cue_ready(Show *show, const Event *event) {
    const bool pulse = event->type == EVENT_PULSE_READY;
    const Color color = pulse ? show->palette.accent : fx_player_color(show, event);
    fx_ring(show, event->position, pulse ? 64 : 27, 16, pulse ? 4 : 1.5f, color, pulse ? 16 : 7);
    if (pulse)
        fx_popup(show, POPUP_NOTE, event->position, color, "effect.pulse_ready", 0);
}

void cue_graze(Show *show, const Event *event) {
    fx_flash(show, event->position, 10, fx_player_color(show, event), 7);
    fx_sparks(show, event->position, fx_player_color(show, event), (Burst){3, .speed = 3.2f});
}

void cue_pulse(Show *show, const Event *event) {
    const Color color = fx_player_color(show, event);
    const Vec2 at = event->position;
    fx_shock(show, at, event->amount, color, 22);
    fx_ring(show, at, 16, 0.8f * event->amount, 9, color_alpha(color, 0.6f), 26);
    fx_ring(show, at, 8, 0.5f * event->amount, 4, WHITE, 18);
    fx_flash(show, at, 80, color, 12);
    fx_light(show, at, 1.6f * event->amount, color, 30);
    fx_sparks(show, at, color, (Burst){48, .speed = event->amount / 10, .scatter = 30});
    fx_screen_flash(show, at, color_alpha(color, 0.12f));
    fx_jolt(show, at, 0.6f, vec2(0, 0));
    fx_hit_stop(show, at, 2);
}

void cue_bullet_cleared(Show *show, const Event *event) {
    fx_burst(show,
             (Particle){.shape = FX_STAR,
                        .position = event->position,
                        .spin = 8,
                        .size.x = 24,
                        .grow = 0.2f,
                        .color = WHITE,
                        .end = fx_player_color(show, event),
                        .life = 24},
             (Burst){1, .speed = 0.6f});
}

void cue_hurt(Show *show, const Event *event) {
    const Vec2 at = event->position, blow = vec2_normalize(event->direction);
    fx_flash(show, at, 46, HOT, 10);
    fx_shock(show, at, 62, RGB(0xff6a4au), 15);
    fx_sparks(show, at, fx_player_color(show, event), (Burst){18, blow, 70, .speed = 9});
    fx_debris(show, at, FX_PLATE, 6, RGB(0xd5e2f0u), (Burst){4, blow, 80, .speed = 5});
    fx_light(show, at, 6 * TILE, RGB(0xff4030u), 24);
    fx_jolt(show, at, 0.7f, vec2_scale(blow, 8));
    fx_hit_stop(show, at, 4);
}

void cue_down(Show *show, const Event *event) {
    const Color color = fx_player_color(show, event);
    const Vec2 at = event->position;
    fx_fireball(show, at, 56, vec2(0, 0));
    fx_shock(show, at, 190, color, 32);
    fx_sparks(show, at, color, (Burst){40, .speed = 14});
    fx_debris(show, at, FX_PLATE, 9, RGB(0xd5e2f0u), (Burst){12, .speed = 7});
    fx_scorch(show, at, 48);
    fx_screen_flash(show, at, color_alpha(WHITE, 0.3f));
    fx_jolt(show, at, 1, vec2(0, 0));
    fx_hit_stop(show, at, 8);
}

static void add_rising(Show *show, Vec2 at, FxShape shape, Color color, int count) {
    fx_burst(show,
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

void cue_revived(Show *show, const Event *event) {
    const Color color = fx_player_color(show, event);
    fx_shock(show, event->position, 70, color, 22);
    fx_flash(show, event->position, 50, color, 16);
    fx_light(show, event->position, 6 * TILE, color, 30);
    add_rising(show, event->position, FX_PLUS, color, 10);
}

void cue_pickup(Show *show, const Event *event) {
    static const char *const NOTES[PICKUP_KIND_COUNT] = {[PICKUP_HEALTH] = "effect.repaired",
                                                         [PICKUP_AMMO] = "effect.ammo",
                                                         [PICKUP_KEY] = "effect.key"};
    const PickupKind kind = (PickupKind)clamp_int(event->kind, 0, PICKUP_KIND_COUNT - 1);
    const int key = clamp_int(round_int(event->amount), 0, KEY_COLOR_COUNT - 1);
    const Color color = kind == PICKUP_KEY                             ? show->palette.keys[key]
                        : kind == PICKUP_AMMO || kind == PICKUP_WEAPON ? show->palette.accent
                                                                       : show->palette.good;
    fx_flash(show, event->position, kind == PICKUP_SCRAP ? 13 : 28, color, 10);
    if (kind == PICKUP_SCRAP)
        return;
    fx_ring(show, event->position, 8, 36, 3, color, 18);
    fx_light(show, event->position, 4 * TILE, color_alpha(color, 0.6f), 22);
    add_rising(show, event->position, kind == PICKUP_HEALTH ? FX_PLUS : FX_STAR, color, 7);
    if (NOTES[kind])
        fx_popup(show, POPUP_NOTE, event->position, color, NOTES[kind], 0);
}

void cue_score(Show *show, const Event *event) {
    const Color color =
        show->world->progress.multiplier > 1 ? show->palette.accent : RGB(0xe6eefau);
    if (event->amount >= 1)
        fx_popup(show, POPUP_SCORE, event->position, color, NULL, round_int(event->amount));
}

void cue_won(Show *show, const Event *event) {
    (void)event;
    for (int i = 0; i < show->world->setup.player_count; i++) {
        const Vec2 at = show->world->players[i].body.shape.center;
        fx_shock(show, at, 5 * TILE, show->palette.players[i], 40);
        fx_light(show, at, 12 * TILE, show->palette.players[i], 70);
        fx_sparks(show, at, show->palette.accent, (Burst){44, .speed = 13, .stagger = 14});
        add_rising(show, at, FX_STAR, show->palette.accent, 14);
    }
}

void cue_lost(Show *show, const Event *event) {
    (void)event;
    const Vec2 middle = vec2_lerp(show->view.min, show->view.max, 0.5f);
    fx_light(show, middle, 24 * TILE, color_alpha(RGB(0xff2a1au), 0.6f), 90);
    fx_jolt(show, middle, 0.6f, vec2(0, 0));
}
