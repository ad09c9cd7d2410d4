// Handlers for teleporters, checkpoints and secrets.
#include "view/effects/emitters.h"
#include "view/effects/handlers.h"

#define WARP_COLOR RGB(0x9fdcffu)
#define SECRET_COLOR RGB(0xffd45eu)

// A ring closes where the body was, and one opens where it is.
void on_teleported(EffectContext *context, const Event *event) {
    const bool ship = event->player != NO_PLAYER;
    const Color color = ship ? fx_player_color(context, event) : WARP_COLOR;
    const Vec2 from = vec2_add(event->position, event->direction);
    const float radius = max_float(event->amount, SHIP_HALF);
    fx_ring(context, from, 3 * radius, 2, 2.5f, color, 14);
    fx_flash(context, from, 2.2f * radius, color, 10);
    fx_ring(context, event->position, radius / 2, 3.6f * radius, 3, color, 18);
    fx_flash(context, event->position, 3 * radius, color, 12);
    fx_sparks(context, event->position, color, (Burst){ship ? 12 : 5, .speed = 6});
    if (ship)
        fx_light(context, event->position, 5 * TILE, color, 26);
}

void on_checkpoint(EffectContext *context, const Event *event) {
    const Color color = context->palette.good;
    fx_shock(context, event->position, 2.4f * TILE, color, 26);
    fx_light(context, event->position, 5 * TILE, color_alpha(color, 0.7f), 40);
    fx_sparks(context, event->position, color, (Burst){12, .speed = 5});
    fx_popup(context, POPUP_NOTE, event->position, color, "effect.checkpoint", 0);
}

void on_returned(EffectContext *context, const Event *event) {
    const Color color = context->palette.good;
    fx_ring(context, event->position, 5 * TILE, SHIP_HALF, 4, color, 22);
    fx_shock(context, event->position, 4 * TILE, color, 34);
    fx_flash(context, event->position, 56, color, 20);
    fx_light(context, event->position, 7 * TILE, color, 50);
    if (event->amount == 0)
        fx_popup(context, POPUP_NOTE, event->position, AMBER, "effect.last_life", 0);
}

void on_secret(EffectContext *context, const Event *event) {
    fx_shock(context, event->position, 4 * TILE, SECRET_COLOR, 32);
    fx_light(context, event->position, 7 * TILE, color_alpha(SECRET_COLOR, 0.8f), 60);
    fx_burst(context,
             (Particle){.shape = FX_STAR,
                        .position = event->position,
                        .drag = 0.06f,
                        .spin = 4,
                        .size.x = 15,
                        .grow = 0.3f,
                        .color = HOT,
                        .end = SECRET_COLOR,
                        .life = 46},
             (Burst){18, .speed = 5, .scatter = 14, .stagger = 10});
    fx_popup(context, POPUP_CALLOUT, event->position, SECRET_COLOR, "effect.secret", 0);
    if (event->amount > 0)
        fx_popup(context, POPUP_SCORE, event->position, SECRET_COLOR, NULL,
                 round_int(event->amount));
}
