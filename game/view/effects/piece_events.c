// Handlers for bumpers, live walls, walls that break, machinery and timed gates.
#include "sim/fixtures/bumper.h"
#include "view/actors/live_walls.h"
#include "view/effects/emitters.h"
#include "view/effects/handlers.h"

#define GOLD RGB(0xffd86au)

enum { BOLTS = 5, BOLT_JOINTS = 5 };

// Each bounce in a row is a little brighter and wider.
void on_bumped(EffectContext *context, const Event *event) {
    const float run = clamp_float(event->amount / MAX_BOUNCES, 0, 1);
    const Color color = color_mix(GOLD, WHITE, run);
    const Vec2 at = event->position, normal = event->direction;
    fx_ring(context, vec2_add_scaled(at, normal, -TILE / 2), 18, 42 + 26 * run, 3, color, 14);
    fx_light(context, at, (3 + 2 * run) * TILE, color_alpha(GOLD, 0.6f), 16);
    fx_sparks(context, at, color, (Burst){round_int(6 + 8 * run), normal, 60, .speed = 8});
    if (event->player != NO_PLAYER)
        fx_shake(context, at, 0.16f + 0.14f * run, vec2_scale(normal, 3));
}

static void add_bolt(EffectContext *context, Vec2 from, float degrees) {
    for (int joint = 0; joint < BOLT_JOINTS; joint++) {
        const float bend = fx_random(context, 12, 48) * (joint % 2 ? 1.0f : -1.0f);
        const Vec2 to =
            vec2_add_scaled(from, angle_vector(degrees + bend), fx_random(context, 13, 26));
        const float width = (float)(BOLT_JOINTS - joint);
        fx_beam(context, from, to, 3 + 2 * width, CHARGE_COLOR, 18 - 2 * joint);
        fx_beam(context, from, to, 1.5f + 0.5f * width, WHITE, 14 - 2 * joint);
        from = to;
    }
}

void on_live_slam(EffectContext *context, const Event *event) {
    const Vec2 at = event->position;
    for (int i = 0; i < BOLTS; i++)
        add_bolt(context, at,
                 angle_of(event->direction) + lerp_float(-76, 76, (float)i / (BOLTS - 1)));
    fx_shock(context, at, 3.4f * TILE, CHARGE_COLOR, 16);
    fx_light(context, at, 8 * TILE, color_alpha(CHARGE_COLOR, 0.9f), 26);
    fx_sparks(context, at, CHARGE_COLOR, (Burst){16, event->direction, 85, .speed = 12});
    fx_screen_flash(context, at, color_alpha(CHARGE_COLOR, 0.08f));
    fx_hit_stop(context, at, 4);
}

static Color stone(const EffectContext *context) {
    return color_mix(context->theme->wall, context->theme->rim, 0.45f);
}

// The wall bursts out on the far side, along the body's flight.
void on_breach(EffectContext *context, const Event *event) {
    const Vec2 way = vec2_normalize(event->direction);
    const Vec2 at = vec2_add_scaled(event->position, way, TILE / 2);
    const float speed = clamp_float(vec2_length(event->direction), 6, 14);
    fx_debris(context, at, FX_SHARD, 12, stone(context),
              (Burst){14, way, 38, speed, .scatter = 14});
    fx_smoke(context, at, 20, color_alpha(context->theme->rim, 0.3f),
             (Burst){7, way, 35, speed / 2, .scatter = 12});
    fx_shake(context, at, 0.7f, vec2_scale(way, 9));
    fx_hit_stop(context, at, 4);
}

void on_masonry_broken(EffectContext *context, const Event *event) {
    const Vec2 half = event->direction;
    const int heaps = clamp_int(round_int(half.x * half.y / 128), 1, 24);
    for (int i = 0; i < heaps; i++) {
        const float across = fx_random(context, -half.x, half.x);
        const Vec2 at =
            vec2_add(event->position, vec2(across, fx_random(context, -half.y, half.y)));
        fx_debris(context, at, FX_SHARD, 10, stone(context), (Burst){4, .speed = 4, .scatter = 8});
        fx_smoke(context, at, 18, color_alpha(context->theme->rim, 0.28f),
                 (Burst){2, .speed = 1.4f, .scatter = 8});
    }
    fx_shake(context, event->position, 0.35f, vec2(0, 0));
}

void on_machine_switched(EffectContext *context, const Event *event) {
    const bool started = event->type == EVENT_MACHINE_STARTED;
    fx_light(context, event->position, 3.5f * TILE,
             color_alpha(started ? context->palette.good : AMBER, 0.5f), 30);
    if (started)
        fx_sparks(context, event->position, AMBER, (Burst){5, .speed = 4, .scatter = 10});
    else
        fx_smoke(context, event->position, 13, color_alpha(WHITE, 0.18f),
                 (Burst){4, .speed = 1.6f, .scatter = 12, .stagger = 10});
}

void on_gate_tick(EffectContext *context, const Event *event) {
    const Color color = color_mix(context->palette.good, AMBER, clamp_float(event->amount, 0, 1));
    fx_ring(context, event->position, 12, 26, 1.5f, color_alpha(color, 0.7f), 12);
}

static int patches_of(const Event *bridge) {
    return clamp_int(round_int(bridge->direction.x * bridge->direction.y / (TILE * TILE)), 1, 20);
}

static Vec2 somewhere_on(EffectContext *context, const Event *bridge) {
    const Vec2 half = bridge->direction;
    const float across = fx_random(context, -half.x, half.x);
    return vec2_add(bridge->position, vec2(across, fx_random(context, -half.y, half.y)));
}

// Its rivets pop, one after another.
void on_bridge_cracks(EffectContext *context, const Event *event) {
    for (int i = patches_of(event); i > 0; i--)
        fx_sparks(context, somewhere_on(context, event), AMBER,
                  (Burst){4, .speed = 4, .scatter = 16, .stagger = 70});
    fx_shake(context, event->position, 0.15f, vec2(0, 0));
}

void on_bridge_falls(EffectContext *context, const Event *event) {
    for (int i = patches_of(event); i > 0; i--)
        fx_smoke(context, somewhere_on(context, event), 20, color_alpha(context->theme->rim, 0.14f),
                 (Burst){3, .speed = 1.2f, .scatter = 16});
    fx_shake(context, event->position, 0.3f, vec2(0, 4));
}
