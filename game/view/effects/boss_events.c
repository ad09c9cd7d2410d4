// Handlers for a boss that is beaten by collision: its plates, its stagger, the blow and the fall.
#include "view/effects/emitters.h"
#include "view/effects/handlers.h"

#define PLATE_COLOR RGB(0xc4d4ecu)
#define AIR_COLOR RGB(0xcfe6ffu)

enum { BLOW_FIREBALLS = 2, AIR_STREAKS = 70 }; // the fireballs are to each side

void on_stripped(EffectContext *context, const Event *event) {
    const Vec2 out = vec2_normalize(event->direction);
    fx_debris(context, event->position, FX_PLATE, 13 + event->amount / 6, PLATE_COLOR,
              (Burst){2, out, 70, .speed = 9, .scatter = 8});
    fx_sparks(context, event->position, PLATE_COLOR, (Burst){8, out, 80, .speed = 11});
    fx_ring(context, event->position, 6, 40, 3, PLATE_COLOR, 9);
}

void on_staggered(EffectContext *context, const Event *event) {
    const Vec2 at = event->position;
    const float radius = event->amount;
    const Color accent = context->palette.accent;
    fx_debris(context, at, FX_PLATE, 16 + radius / 5, PLATE_COLOR,
              (Burst){10, .speed = 12, .scatter = radius});
    fx_shock(context, at, radius + 7 * TILE, accent, 26);
    fx_ring(context, at, radius + 6 * TILE, radius, 5, accent, 24);
    fx_smoke(context, at, radius / 2, color_alpha(STEEL, 0.4f),
             (Burst){12, .speed = 5, .scatter = radius});
    fx_screen_flash(context, at, color_alpha(accent, 0.05f));
    fx_shake(context, at, 0.7f, vec2(0, 0));
    fx_hit_stop(context, at, 7);
}

// The slam that comes with this has cracked the wall already.
void on_boss_blow(EffectContext *context, const Event *event) {
    const Vec2 at = event->position, normal = vec2_normalize(event->direction);
    const float force = event->amount;
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 along = vec2_scale(vec2_perp(normal), (float)side);
        for (int i = 1; i <= BLOW_FIREBALLS; i++)
            fx_fireball(context, vec2_add_scaled(at, along, 40 * (float)i), 52 - 12 * (float)i,
                        vec2_scale(along, 5));
        fx_sparks(context, at, HOT,
                  (Burst){34, vec2_add_scaled(along, normal, 0.25f), 16, 24, 20, .stagger = 6});
    }
    fx_debris(context, at, FX_PLATE, 18, RGB(0xb87a52u), (Burst){9, normal, 80, .speed = 12});
    fx_debris(context, at, FX_COG, 12, STEEL, (Burst){6, normal, 80, .speed = 13});
    fx_debris(context, at, FX_SHARD, 12, context->theme->rim, (Burst){16, normal, 88, .speed = 11});
    // Rings and not washes of light, since the ship is close by and must stay in plain sight.
    fx_ring(context, at, TILE, 9 * TILE, 7, fx_flashing(context, HOT), 18);
    fx_ring(context, at, TILE, (10 + 4 * force) * TILE, 4, AMBER, 34);
    fx_scorch(context, at, 2.5f * TILE);
    fx_light(context, at, 9 * TILE, color_alpha(AMBER, 0.6f), 40);
    fx_popup(context, POPUP_HEADLINE, vec2_add_scaled(at, normal, 4 * TILE), WHITE,
             force > 1.3f ? "effect.great_blow" : "effect.blow", 0);
    fx_screen_flash(context, at, color_alpha(AMBER, 0.07f));
    fx_shake(context, at, 1, vec2_scale(normal, -26));
    fx_hit_stop(context, at, 10);
}

void on_replated(EffectContext *context, const Event *event) {
    const float radius = context->world->defs->enemies[event->kind].parts[0].shape.half.x;
    fx_ring(context, event->position, radius, radius + TILE, 3, PLATE_COLOR, 12);
    fx_shake(context, event->position, 0.3f, vec2(0, 0));
}

// The air of the whole room rushes out after it.
void on_pushed_out(EffectContext *context, const Event *event) {
    const Vec2 at = event->position, way = vec2_normalize(event->direction);
    fx_burst(context,
             (Particle){.shape = FX_STREAK,
                        .position = vec2_add_scaled(at, way, -9 * TILE),
                        .size = {46, 4},
                        .color = color_alpha(AIR_COLOR, 0.7f),
                        .life = 36,
                        .streak = true},
             (Burst){AIR_STREAKS, way, 5, 20, 8 * TILE, .stagger = 150});
    fx_debris(context, at, FX_PLATE, 22, PLATE_COLOR,
              (Burst){14, way, 100, .speed = 9, .scatter = event->amount});
    for (int i = 0; i < 3; i++)
        fx_ring(context, at, event->amount, (8 + 5 * (float)i) * TILE, 6 - 2 * (float)i, AIR_COLOR,
                30 + 16 * i);
    fx_popup(context, POPUP_HEADLINE, vec2_add_scaled(at, way, -event->amount - 2 * TILE), WHITE,
             "effect.pushed_out", 0);
    fx_screen_flash(context, at, color_alpha(AIR_COLOR, 0.1f));
    fx_shake(context, at, 1, vec2_scale(way, 24));
    fx_hit_stop(context, at, 14);
}

// Far away by now, it goes out as a star.
void on_boss_gone(EffectContext *context, const Event *event) {
    for (int i = 0; i < 2; i++)
        fx_add(context, (Particle){.shape = FX_STAR,
                                   .position = event->position,
                                   .degrees = 90 * (float)i,
                                   .size = {i == 0 ? 26 * TILE : 11 * TILE, 2.2f * TILE},
                                   .grow = 0.1f,
                                   .color = fx_flashing(context, WHITE),
                                   .end = fx_flashing(context, AIR_COLOR),
                                   .life = 60});
    fx_shock(context, event->position, 12 * TILE, AIR_COLOR, 60);
    fx_sparks(context, event->position, HOT, (Burst){80, .speed = 12, .stagger = 14});
    fx_light(context, event->position, 24 * TILE, AIR_COLOR, 100);
    fx_screen_flash(context, event->position, color_alpha(AIR_COLOR, 0.1f));
}
