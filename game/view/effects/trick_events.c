// Handlers for the hook's line, the mason's walls and the comet's rebounds.
#include "view/effects/emitters.h"
#include "view/effects/handlers.h"

#define BLOCK_PITCH 18.0f
#define MASONRY RGB(0xa9bbdcu)

void on_hooked(EffectContext *context, const Event *event) {
    const Color color = fx_player_color(context, event);
    const bool has_load = event->amount > 0;
    fx_flash(context, event->position, has_load ? 22 : 12, color, 8);
    fx_sparks(context, event->position, has_load ? color : AMBER,
              (Burst){has_load ? 8 : 4, event->direction, 60, .speed = 5});
    if (!has_load)
        return;
    fx_ring(context, event->position, 34, 10, 3, color, 8);
    fx_shake(context, event->position, 0.12f, vec2_scale(vec2_normalize(event->direction), -3));
}

void on_swung(EffectContext *context, const Event *event) {
    fx_smoke(context, event->position, 11, color_alpha(STEEL, 0.2f),
             (Burst){2, event->direction, 25, .speed = 3});
}

void on_thrown(EffectContext *context, const Event *event) {
    const Color color = fx_player_color(context, event);
    const Vec2 way = vec2_normalize(event->direction);
    fx_ring(context, event->position, 10, 40, 3.5f, color, 12);
    fx_beam(context, event->position, vec2_add_scaled(event->position, way, 3 * TILE), 14,
            color_alpha(color, 0.6f), 10);
    fx_sparks(context, event->position, color, (Burst){10, way, 18, .speed = 12});
    fx_shake(context, event->position, 0.2f, vec2_scale(way, 4));
}

// The event's direction is the wall's half size.
static Vec2 half_length_of(const Event *event) {
    const Vec2 half = event->direction;
    return half.x > half.y ? vec2(half.x, 0) : vec2(0, half.y);
}

static int block_count(const Event *event) {
    return max_int(round_int(2 * vec2_length(half_length_of(event)) / BLOCK_PITCH), 1);
}

static Vec2 block_at(const Event *event, int index) {
    return vec2_add_scaled(event->position, half_length_of(event),
                           (2 * (float)index + 1) / (float)block_count(event) - 1);
}

void on_wall_built(EffectContext *context, const Event *event) {
    const Color color = fx_player_color(context, event);
    const Vec2 half = half_length_of(event), across = vec2_perp(vec2_normalize(half));
    fx_beam(context, vec2_sub(event->position, half), vec2_add(event->position, half), 30,
            fx_flashing(context, color_alpha(color, 0.6f)), 12);
    // From the ship, so that a wall which rises far ahead is seen to be its doing.
    fx_beam(context, context->world->players[event->player].body.shape.center, event->position, 5,
            color_alpha(color, 0.6f), 8);
    fx_light(context, event->position, 4 * TILE, color_alpha(color, 0.6f), 18);
    for (int i = 0; i < block_count(event); i++)
        fx_smoke(context, block_at(event, i), 9, color_alpha(STEEL, 0.25f),
                 (Burst){1, vec2_scale(across, i % 2 ? 1 : -1), 25, .speed = 2.6f});
}

void on_wall_fell(EffectContext *context, const Event *event) {
    for (int i = 0; i < block_count(event); i++) {
        const Vec2 at = block_at(event, i);
        fx_burst(context,
                 (Particle){.shape = FX_PLATE,
                            .layer = FX_LAYER_LOW,
                            .position = at,
                            .drag = 0.1f,
                            .spin = fx_random(context, -9, 9),
                            .size.x = 13,
                            .grow = 0.2f,
                            .color = MASONRY,
                            .life = 20},
                 (Burst){1, .speed = 1.6f});
        fx_sparks(context, at, fx_player_color(context, event), (Burst){1, .speed = 2.5f});
    }
}

// Each is bigger and hotter than the last.
void on_rebound(EffectContext *context, const Event *event) {
    const float heat = min_float(event->amount / 4, 1);
    const Color color = color_mix(fx_player_color(context, event), HOT, 0.7f * heat);
    const Vec2 at = event->position, along = vec2_perp(event->direction);
    fx_flash(context, at, 22 + 14 * heat, color, 8);
    fx_ring(context, at, 8, 30 + 26 * heat, 3, color, 13);
    fx_light(context, at, (3 + 2 * heat) * TILE, color_alpha(color, 0.6f), 14);
    for (int side = -1; side <= 1; side += 2)
        fx_sparks(context, at, color,
                  (Burst){6, vec2_add_scaled(event->direction, along, 3 * (float)side), 16,
                          .speed = 7 + 5 * heat});
    fx_shake(context, at, 0.15f + 0.15f * heat, vec2_scale(event->direction, -3 - 2 * heat));
}
