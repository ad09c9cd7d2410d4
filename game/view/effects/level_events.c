// Handlers for spawns, doors, plates and exits.
#include "view/effects/emitters.h"
#include "view/effects/handlers.h"

void on_spawn_warning(EffectContext *context, const Event *event) {
    fx_light(context, event->position, 2.6f * TILE, color_alpha(HOT, 0.05f), SPAWN_TICKS);
}

void on_spawned(EffectContext *context, const Event *event) {
    fx_flash(context, event->position, 18, color_alpha(AMBER, 0.6f), 7);
    fx_ring(context, event->position, 8, 20, 1.6f, color_alpha(AMBER, 0.7f), 10);
    fx_smoke(context, event->position, 10, color_alpha(STEEL, 0.25f),
             (Burst){2, .speed = 2.2f, .scatter = 8});
}

void on_mine_laid(EffectContext *context, const Event *event) {
    fx_ring(context, event->position, 5, 22, 2, context->palette.danger, 16);
}

void on_door(EffectContext *context, const Event *event) {
    const Color color = event->type == EVENT_OPENED ? context->palette.good : AMBER;
    fx_light(context, event->position, 4.5f * TILE, color_alpha(color, 0.7f), 40);
    fx_smoke(context, event->position, 15, color_alpha(WHITE, 0.2f),
             (Burst){7, .speed = 2.6f, .scatter = 14, .stagger = 8});
    fx_sparks(context, event->position, color, (Burst){6, .speed = 5});
    fx_shake(context, event->position, 0.2f, vec2(0, 0));
}

void on_locked(EffectContext *context, const Event *event) {
    const Color color =
        context->palette.keys[clamp_int(round_int(event->amount), 0, KEY_COLOR_COUNT - 1)];
    fx_ring(context, event->position, 8, 26, 3, color, 14);
    fx_popup(context, POPUP_NOTE, event->position, color, "effect.locked", 0);
}

void on_plate(EffectContext *context, const Event *event) {
    if (event->amount > 0) {
        fx_ring(context, event->position, 14, 44, 3, context->palette.good, 20);
        fx_light(context, event->position, 3.5f * TILE, color_alpha(context->palette.good, 0.6f),
                 30);
    } else {
        fx_ring(context, event->position, 36, 14, 2, AMBER, 14);
    }
}

void on_exit_opened(EffectContext *context, const Event *event) {
    (void)event;
    const Level *level = context->world->level;
    for (int i = 0; i < level->objects.count; i++) {
        if (level->objects.items[i].class != OBJECT_EXIT)
            continue;
        const Vec2 at = level->objects.items[i].shape.center;
        fx_shock(context, at, 4 * TILE, context->palette.good, 40);
        fx_light(context, at, 7 * TILE, color_alpha(context->palette.good, 0.7f), 70);
        fx_sparks(context, at, context->palette.good, (Burst){14, .speed = 7});
    }
}
