// Handlers for the effects of upgrades.
#include "sim/weapons/blast.h"
#include "view/effects/emitters.h"
#include "view/effects/handlers.h"

#define ARC_COLOR RGB(0x7fa0ffu)
#define ARC_KINK_LENGTH 15.0f

enum { MOST_KINKS = 12, ARC_TICKS = 20 };

static void add_quake(EffectContext *context, const Event *event) {
    const Vec2 at = event->position;
    const float rim = event->amount, glare = fx_claim_glare(context, at);
    fx_shock(context, at, rim, color_alpha(fx_player_color(context, event), glare), 16);
    fx_ring(context, at, rim / 5, rim, 6, color_alpha(HOT, 0.7f * glare), 11);
    fx_debris(context, at, FX_PLATE, 7, STEEL, (Burst){7, .speed = rim / 11, .scatter = rim / 4});
    fx_smoke(context, at, rim / 5, color_alpha(STEEL, 0.3f),
             (Burst){8, .speed = rim / 16, .scatter = rim / 4});
    particles_add_decal(&context->effects->particles, (Decal){FX_CRACKS,
                                                              DECAL_ON_FLOOR,
                                                              at,
                                                              {rim, rim},
                                                              fx_random(context, 0, 360),
                                                              color_alpha(SOOT, 0.55f)});
    fx_shake(context, at, min_float(rim / 260, 0.5f), vec2(0, 0));
}

static Color shockwave_color(const EffectContext *context, const Event *event) {
    switch (event->kind) {
    case BLAST_IGNITE:
        return AMBER;
    case BLAST_STUN:
        return HOT;
    case BLAST_CHILL:
        return ICE_COLOR;
    case BLAST_CLEAR:
        return WHITE;
    default:
        return fx_player_color(context, event);
    }
}

// The ring of what draws enemies in closes, and every other spreads out. Those that move no body
// at once are faint, since they come often.
void on_shockwave(EffectContext *context, const Event *event) {
    if (event->kind == BLAST_QUAKE) {
        add_quake(context, event);
        return;
    }
    const Color color = shockwave_color(context, event);
    const float rim = event->amount, hub = rim / 6;
    const bool inward = event->kind == BLAST_PULL || event->kind == BLAST_GATHER;
    const bool faint = event->kind == BLAST_CLEAR || event->kind == BLAST_GATHER;
    fx_ring(context, event->position, inward ? rim : hub, inward ? hub : rim, faint ? 2 : 4,
            color_alpha(color, faint ? 0.5f : 0.8f), 16);
    if (faint)
        return;
    fx_light(context, event->position, 1.3f * rim, color, 14);
    if (!inward)
        fx_sparks(context, event->position, color, (Burst){12, .speed = rim / 12, .scatter = 8});
}

void on_arc(EffectContext *context, const Event *event) {
    const Vec2 across = vec2_perp(vec2_normalize(event->direction));
    const int kinks =
        clamp_int(round_int(vec2_length(event->direction) / ARC_KINK_LENGTH), 2, MOST_KINKS);
    Vec2 from = event->position;
    for (int i = 1; i <= kinks; i++) {
        const float swerve = i == kinks ? 0 : fx_random(context, 2, 9) * (i % 2 ? 1.0f : -1.0f);
        const Vec2 to = vec2_add_scaled(
            vec2_add_scaled(event->position, event->direction, (float)i / (float)kinks), across,
            swerve);
        fx_beam(context, from, to, 12, color_alpha(ARC_COLOR, 0.6f), ARC_TICKS);
        fx_beam(context, from, to, 4, WHITE, ARC_TICKS);
        from = to;
    }
    fx_flash(context, from, 16, ARC_COLOR, 8);
    fx_light(context, from, 2.5f * TILE, color_alpha(ARC_COLOR, 0.5f), 10);
}

void on_trap_laid(EffectContext *context, const Event *event) {
    if (event->kind == TRAP_MINE)
        fx_ring(context, event->position, 26, 8, 2, fx_player_color(context, event), 10);
    else
        fx_sparks(context, event->position, event->kind == TRAP_FLAMES ? AMBER : ICE_COLOR,
                  (Burst){2, .speed = 2, .scatter = event->amount / 2});
}

void on_frenzy(EffectContext *context, const Event *event) {
    fx_ring(context, event->position, 14, 52, 4, AMBER, 14);
    fx_sparks(context, event->position, AMBER, (Burst){14, .speed = 6, .scatter = 12});
    fx_popup(context, POPUP_NOTE, event->position, AMBER, "effect.frenzy", 0);
}

void on_guarded(EffectContext *context, const Event *event) {
    fx_ring(context, event->position, 70, 20, 4, context->palette.good, 16);
    fx_popup(context, POPUP_NOTE, event->position, context->palette.good, "effect.guard", 0);
}

void on_guard_hit(EffectContext *context, const Event *event) {
    const Color color = context->palette.good;
    fx_ring(context, event->position, 20, 64, 5, color, 14);
    fx_debris(context, event->position, FX_SHARD, 8, color, (Burst){12, .speed = 7, .scatter = 18});
    fx_shake(context, event->position, 0.35f, vec2_scale(event->direction, 4));
    fx_hit_stop(context, event->position, 3);
}
