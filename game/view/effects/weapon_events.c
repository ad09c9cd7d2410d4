// Handlers for firing and for the impacts of shots.
#include "view/effects/emitters.h"
#include "view/effects/handlers.h"
#include "view/effects/shots.h"

#define RAIL_COIL_STEP 9.0f // world units between the particles along a ray

static Color weapon_color(const EffectContext *context, const Event *event) {
    if (event->kind == NO_KIND)
        return context->palette.danger;
    return shot_color(shot_look_for(context->world->defs, event->kind), &context->palette,
                      event->player);
}

static void add_muzzle(EffectContext *context, Vec2 at, Vec2 way, float length, Color color) {
    for (int core = 0; core < 2; core++) {
        const float size = length * (core ? 0.62f : 1) * fx_random(context, 0.85f, 1.15f);
        fx_add(context, (Particle){.shape = FX_MUZZLE,
                                   .position = vec2_add_scaled(at, way, 0.42f * size),
                                   .degrees = angle_of(way),
                                   .size = {size, 0.7f * size},
                                   .color = color_alpha(core ? WHITE : color,
                                                        0.4f + 0.6f * context->look->flashes),
                                   .life = core ? 3 : 4});
    }
    fx_add(context, (Particle){.shape = FX_GLOW,
                               .position = at,
                               .size.x = 1.7f * length,
                               .color = fx_flashing(context, color_alpha(color, 0.5f)),
                               .life = 5});
}

void on_fire(EffectContext *context, const Event *event) {
    const ShotLook *look = shot_look_for(context->world->defs, event->kind);
    const Vec2 at = event->position, way = vec2_normalize(event->direction);
    const Color color = weapon_color(context, event);
    if (look->flash > 0)
        add_muzzle(context, at, way, look->flash, color);
    fx_light(context, at, 2 * TILE + 2 * look->flash, color_alpha(color, 0.3f), 6);
    fx_shake(context, at, look->kick / 24, vec2_scale(way, -look->kick));
    if (look->kick > 2) {
        fx_sparks(context, at, color, (Burst){7, way, 28, .speed = 8});
        fx_smoke(context, at, 11, color_alpha(STEEL, 0.3f), (Burst){4, way, 35, .speed = 2.4f});
    }
    if (look->casing)
        fx_debris(context, vec2_add_scaled(at, way, -12), FX_CASING, 4 + look->kick / 2,
                  RGB(0xe6b84cu), (Burst){1, vec2_perp(way), 22, .speed = 3.6f});
}

static void add_ray(EffectContext *context, const Event *event, float width, Color color) {
    const Vec2 from = event->position, to = vec2_add(from, event->direction);
    const Vec2 way = vec2_normalize(event->direction);
    const float length = min_float(vec2_length(event->direction), 64 * TILE);
    fx_beam(context, from, to, 3.5f * width, color, 18);
    fx_beam(context, from, to, width, WHITE, 11);
    fx_flash(context, to, 24, color, 10);
    fx_sparks(context, to, color, (Burst){12, vec2_negate(way), 75, .speed = 7});
    for (int i = 0; (float)i * 3 * TILE < length; i++)
        fx_light(context, vec2_add_scaled(from, way, (float)i * 3 * TILE), 4 * TILE,
                 color_alpha(color, 0.5f), 16);
}

void on_ray(EffectContext *context, const Event *event) {
    const Color color = weapon_color(context, event);
    const Vec2 way = vec2_normalize(event->direction);
    const float length = min_float(vec2_length(event->direction), 32 * TILE);
    add_ray(context, event, 8, color);
    for (int i = 1; (float)i * RAIL_COIL_STEP < length && context->look->effects != EFFECTS_LOW;
         i++) {
        const Vec2 out = vec2_scale(vec2_perp(way), sinf(0.9f * (float)i));
        const Vec2 on = vec2_add_scaled(event->position, way, (float)i * RAIL_COIL_STEP);
        fx_add(context, (Particle){.shape = FX_GLOW,
                                   .position = vec2_add_scaled(on, out, 4),
                                   .velocity = vec2_scale(out, 0.7f),
                                   .drag = 0.07f,
                                   .size.x = 8,
                                   .color = WHITE,
                                   .end = color,
                                   .life = 30});
    }
}

void on_beam(EffectContext *context, const Event *event) {
    add_ray(context, event, 5, context->palette.danger);
    fx_flash(context, event->position, 22, context->palette.danger, 8);
    fx_shake(context, event->position, 0.25f, vec2(0, 0));
}

void on_dry(EffectContext *context, const Event *event) {
    fx_smoke(context, event->position, 9, color_alpha(STEEL, 0.5f), (Burst){4, .speed = 1.2f});
    fx_popup(context, POPUP_NOTE, event->position, context->palette.accent, "effect.empty", 0);
}

void on_swap(EffectContext *context, const Event *event) {
    fx_ring(context, event->position, 26, 12, 2, weapon_color(context, event), 9);
}

void on_enemy_fire(EffectContext *context, const Event *event) {
    const Color color = color_alpha(context->palette.danger, 0.7f);
    if (vec2_is_zero(event->direction))
        fx_flash(context, event->position, 18, color, 6);
    else
        add_muzzle(context, event->position, vec2_normalize(event->direction), 22, color);
    fx_light(context, event->position, 3 * TILE, color_alpha(color, 0.4f), 9);
}

void on_windup(EffectContext *context, const Event *event) {
    fx_light(context, event->position, 2.6f * TILE, color_alpha(context->palette.danger, 0.35f),
             24);
}

void on_lob(EffectContext *context, const Event *event) {
    fx_flash(context, event->position, 24, AMBER, 8);
    fx_ring(context, event->position, 6, 28, 3, color_alpha(STEEL, 0.7f), 16);
    fx_smoke(context, event->position, 15, color_alpha(STEEL, 0.4f), (Burst){6, .speed = 2});
}

static void add_impact(EffectContext *context, const Event *event, Color color, float size) {
    fx_flash(context, event->position, 9 + 2 * size, color, 6);
    fx_sparks(context, event->position, color,
              (Burst){round_int(2 + size), event->direction, 58, .speed = 4 + size / 2});
}

void on_enemy_hit(EffectContext *context, const Event *event) {
    add_impact(context, event, AMBER, clamp_float(2 * event->amount, 0.5f, 9));
    if (event->amount > 1 && fx_random(context, 0, 1) < 0.4f)
        fx_debris(context, event->position, FX_SHARD, 4, STEEL,
                  (Burst){1, event->direction, 60, .speed = 3.5f});
}

void on_weak_hit(EffectContext *context, const Event *event) {
    add_impact(context, event, RGB(0xffe96bu), 8);
    fx_ring(context, event->position, 4, 22, 2.5f, HOT, 10);
}

void on_blocked(EffectContext *context, const Event *event) {
    const Color cold = RGB(0xa9c8ffu);
    const Vec2 along = vec2_perp(event->direction);
    fx_ring(context, event->position, 3, 11, 2, cold, 8);
    fx_sparks(context, event->position, cold, (Burst){2, along, 20, .speed = 5});
    fx_sparks(context, event->position, cold, (Burst){2, vec2_negate(along), 20, .speed = 5});
}

void on_wall_hit(EffectContext *context, const Event *event) {
    const Color color = weapon_color(context, event);
    if (event->kind == NO_KIND)
        fx_burst(context,
                 (Particle){.shape = FX_GLOW,
                            .position = event->position,
                            .size.x = 20,
                            .grow = 0.4f,
                            .color = color_alpha(color, 0.7f),
                            .life = 9},
                 (Burst){.count = 1});
    else if (shot_look_for(context->world->defs, event->kind)->flame)
        fx_smoke(context, event->position, 10, color_alpha(SOOT, 0.4f),
                 (Burst){1, event->direction, 80, .speed = 1.5f});
    else
        add_impact(context, event, color, 1.5f);
}

void on_bounce(EffectContext *context, const Event *event) {
    const Color color = weapon_color(context, event);
    fx_ring(context, event->position, 3, 15, 2, color, 9);
    if (event->kind != NO_KIND)
        add_impact(context, event, color, 2.5f);
}

void on_bullet_split(EffectContext *context, const Event *event) {
    const BulletDef *def = &context->world->defs->bullets[event->kind];
    const Color color = enemy_bullet_color(def, context->look, &context->palette);
    fx_ring(context, event->position, def->radius, (def->split.becomes ? 2.0f : 3.2f) * def->radius,
            2, color_alpha(color, 0.8f), 12);
}

void on_obstacle_hit(EffectContext *context, const Event *event) {
    add_impact(context, event, RGB(0xffd9a0u), 1.5f);
    fx_smoke(context, event->position, 6, color_alpha(STEEL, 0.3f),
             (Burst){1, event->direction, 50, .speed = 1.2f});
}
