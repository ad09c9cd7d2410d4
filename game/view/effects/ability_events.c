// Handlers for what enemies' abilities do, and for the weapons that chill and gather.
#include "view/effects/emitters.h"
#include "view/effects/handlers.h"

#define CHAIN_COLOR RGB(0xe6c98au)
#define RUBBER_COLOR RGB(0xb6ff5eu)

void on_chained(EffectContext *context, const Event *event) {
    fx_ring(context, event->position, 26, 12, 2, CHAIN_COLOR, 8);
}

void on_unchained(EffectContext *context, const Event *event) {
    fx_debris(context, event->position, FX_SHARD, 4, CHAIN_COLOR, (Burst){4, .speed = 5});
    fx_ring(context, event->position, 12, 28, 2, CHAIN_COLOR, 10);
}

void on_sprung(EffectContext *context, const Event *event) {
    fx_ring(context, event->position, 10, 44, 3, RUBBER_COLOR, 10);
    fx_shake(context, event->position, 0.2f, vec2(0, 0));
}

void on_linked(EffectContext *context, const Event *event) {
    const Vec2 far_end = vec2_add(event->position, event->direction);
    fx_flash(context, event->position, 22, context->palette.danger, 8);
    fx_flash(context, far_end, 22, context->palette.danger, 8);
}

void on_seared(EffectContext *context, const Event *event) {
    fx_flash(context, event->position, 20, HOT, 6);
    fx_sparks(context, event->position, HOT, (Burst){6, .speed = 8, .scatter = 8});
}

void on_welded(EffectContext *context, const Event *event) {
    fx_sparks(context, event->position, AMBER, (Burst){8, .speed = 5, .scatter = 12});
    fx_ring(context, event->position, 24, 14, 2.5f, STEEL, 8);
}

void on_shattered(EffectContext *context, const Event *event) {
    fx_debris(context, event->position, FX_SHARD, 8, ICE_COLOR,
              (Burst){9, .speed = 8, .scatter = 10});
    fx_ring(context, event->position, 10, 40, 2, ICE_COLOR, 9);
}

void on_well_opened(EffectContext *context, const Event *event) {
    const Color color = fx_player_color(context, event);
    fx_ring(context, event->position, event->amount, 10, 3, color, 14);
    fx_light(context, event->position, event->amount, color_alpha(color, 0.3f), 20);
}
