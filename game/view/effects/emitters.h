// These emitters are what the event handlers and trails are built from: flashes, sparks, smoke,
// decals, camera shake and hit-stop. They are private to effects/.
#pragma once

#include "base/math/angle.h"
#include "view/effects/context.h"

#define HOT RGB(0xfff4d0u)
#define AMBER RGB(0xffb23eu)
#define EMBER RGB(0xe8480fu)
#define SOOT RGB(0x1a181cu)
#define ICE_COLOR RGB(0xd8f4ffu)
#define STEEL RGB(0x8f9bb0u)

static inline void fx_add(EffectContext *context, Particle particle) {
    particles_add(&context->effects->particles, particle);
}

static inline void fx_burst(EffectContext *context, Particle particle, Burst burst) {
    particles_burst(&context->effects->particles, particle, burst);
}

static inline float fx_random(EffectContext *context, float low, float high) {
    return rng_float(&context->effects->particles.rng, low, high);
}

static inline Color fx_player_color(const EffectContext *context, const Event *event) {
    return context->palette.players[clamp_int(event->player, 0, MAX_PLAYERS - 1)];
}

// Fades a colour according to the player's flash setting.
static inline Color fx_flashing(const EffectContext *context, Color color) {
    return color_alpha(color, context->look->flashes);
}

// The share of its usual size that an effect gets. Late in a chain, full-sized ones would hide the
// fight.
static inline float fx_room_in_chain(const EffectContext *context) {
    return 1 - 0.06f * (float)min_int(context->effects->chain, 6);
}

// The edge of the wall that a body hit at this point, or NULL.
static inline const WallEdge *fx_wall_at(const EffectContext *context, Vec2 point, Vec2 normal) {
    return outline_edge_near(context->outline, point, normal, 10);
}

// Notes a flash, and returns the share of its usual strength that it gets. Light adds up, so each
// flash in one place is weaker than the last, or a crowd's slams would be one white blot.
float fx_claim_glare(EffectContext *context, Vec2 at);

// Sizes are radii, in world units.
void fx_flash(EffectContext *context, Vec2 at, float radius, Color color, int life);
void fx_light(EffectContext *context, Vec2 at, float radius, Color color, int life);
void fx_ring(EffectContext *context, Vec2 at, float from, float to, float width, Color color,
             int life);
void fx_shock(EffectContext *context, Vec2 at, float radius, Color color, int life);
void fx_beam(EffectContext *context, Vec2 from, Vec2 to, float width, Color color, int life);
void fx_sparks(EffectContext *context, Vec2 at, Color color, Burst burst);
void fx_debris(EffectContext *context, Vec2 at, FxShape shape, float size, Color color,
               Burst burst);
void fx_smoke(EffectContext *context, Vec2 at, float radius, Color color, Burst burst);
void fx_scorch(EffectContext *context, Vec2 at, float radius);

// Flash, fireball, sparks and smoke, carried along by `drift`.
void fx_fireball(EffectContext *context, Vec2 at, float radius, Vec2 drift);

// These three do nothing for what happens off screen.
void fx_shake(EffectContext *context, Vec2 at, float trauma, Vec2 kick);
void fx_hit_stop(EffectContext *context, Vec2 at, int ticks);
void fx_screen_flash(EffectContext *context, Vec2 at, Color color);

void fx_popup(EffectContext *context, PopupKind kind, Vec2 at, Color color, const char *key,
              int value);
