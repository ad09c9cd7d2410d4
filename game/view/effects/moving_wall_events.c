// Handlers for a moving wall that sets off or comes to the end of its path.
#include "view/effects/emitters.h"
#include "view/effects/handlers.h"

enum { MOST_PUFFS = 6 };

// Along the leading face, whose half length is the event's amount.
static void raise_dust(EffectContext *context, const Event *event, Vec2 way, float speed) {
    const int puffs = clamp_int(round_int(2 * event->amount / TILE), 1, MOST_PUFFS);
    for (int i = 0; i < puffs; i++) {
        const float along = event->amount * ((2 * (float)i + 1) / (float)puffs - 1);
        fx_smoke(context, vec2_add_scaled(event->position, vec2_perp(event->direction), along), 11,
                 color_alpha(STEEL, 0.2f), (Burst){2, way, 70, speed, .scatter = 8});
    }
}

void on_wall_sets_off(EffectContext *context, const Event *event) {
    raise_dust(context, event, event->direction, 0.9f);
}

void on_wall_halts(EffectContext *context, const Event *event) {
    raise_dust(context, event, event->direction, 2.2f);
    fx_sparks(context, event->position, AMBER, (Burst){3, event->direction, 70, .speed = 4});
}
