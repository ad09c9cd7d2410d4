#include "view/effects/emitters.h"

enum { GLARE_TICKS = 7 };
enum { BRIGHTEST_SCREEN_FLASH = 31 }; // of 255: any more washes out the ship and the bullets

#define MIN_FLASH 0.25f // strength with flashes off; a hit must still be visible
#define GLARE_REACH (1.6f * TILE)
#define GLARE_ALLOWED 3.0f // flashes, which is what one slam kill makes

float fx_claim_glare(EffectContext *context, Vec2 at) {
    Effects *effects = context->effects;
    float near = 1;
    for (int i = 0; i < RECENT_FLASHES; i++)
        if (effects->flashes[i].ticks_left > 0 &&
            vec2_distance(effects->flashes[i].position, at) < GLARE_REACH)
            near++;
    effects->flashes[effects->next_flash] = (RecentFlash){at, GLARE_TICKS};
    effects->next_flash = (effects->next_flash + 1) % RECENT_FLASHES;
    const float share = min_float(GLARE_ALLOWED / near, 1);
    return share * share;
}

void fx_flash(EffectContext *context, Vec2 at, float radius, Color color, int life) {
    const float share = fx_claim_glare(context, at);
    const Color core = color_alpha(color_mix(color, WHITE, 0.7f), share);
    const float strength = lerp_float(MIN_FLASH, 1, context->look->flashes);
    fx_add(context, (Particle){.shape = FX_GLOW,
                               .position = at,
                               .size.x = 2 * radius,
                               .color = color_alpha(color, strength * share),
                               .life = life});
    fx_add(context, (Particle){.shape = FX_STAR,
                               .position = at,
                               .degrees = fx_random(context, 0, 90),
                               .size.x = 2 * radius,
                               .grow = 0.4f,
                               .color = fx_flashing(context, core),
                               .life = max_int(life / 2, 2)});
}

void fx_light(EffectContext *context, Vec2 at, float radius, Color color, int life) {
    fx_add(context, (Particle){.layer = FX_LAYER_FLOOR,
                               .position = at,
                               .size.x = radius,
                               .color = fx_flashing(context, color),
                               .life = life});
}

void fx_ring(EffectContext *context, Vec2 at, float from, float to, float width, Color color,
             int life) {
    const float start = max_float(from, 1);
    fx_add(context, (Particle){.shape = FX_RING,
                               .position = at,
                               .size = {2 * start, width},
                               .grow = to / start,
                               .color = color,
                               .life = life});
}

void fx_shock(EffectContext *context, Vec2 at, float radius, Color color, int life) {
    const float growth = 4;
    fx_add(context, (Particle){.shape = FX_SHOCK,
                               .position = at,
                               .size.x = 2 * radius / growth,
                               .grow = growth,
                               .color = color_alpha(color, 0.4f),
                               .life = life});
    fx_ring(context, at, radius / growth, radius, 1.6f, color_alpha(color, 0.8f), life);
}

void fx_beam(EffectContext *context, Vec2 from, Vec2 to, float width, Color color, int life) {
    fx_add(context, (Particle){.shape = FX_BEAM,
                               .position = vec2_lerp(from, to, 0.5f),
                               .degrees = angle_of(vec2_sub(to, from)),
                               .size = {vec2_distance(from, to), width},
                               .grow = 0.1f,
                               .color = color,
                               .life = life});
}

void fx_sparks(EffectContext *context, Vec2 at, Color color, Burst burst) {
    fx_burst(context,
             (Particle){.shape = FX_STREAK,
                        .position = at,
                        .drag = 0.11f,
                        .size = {3, 3.2f},
                        .grow = 0.5f,
                        .color = color_mix(color, WHITE, 0.75f),
                        .end = color,
                        .life = 10 + round_int(1.6f * burst.speed),
                        .streak = true},
             burst);
}

void fx_debris(EffectContext *context, Vec2 at, FxShape shape, float size, Color color,
               Burst burst) {
    fx_burst(context,
             (Particle){.shape = shape,
                        .layer = FX_LAYER_LOW,
                        .position = at,
                        .drag = 0.09f,
                        .spin = 40,
                        .size.x = size,
                        .grow = 0.8f,
                        .color = color_mix(color, WHITE, 0.25f),
                        .end = color_mix(color, SOOT, 0.3f),
                        .life = 48,
                        .settles = true},
             burst);
}

void fx_smoke(EffectContext *context, Vec2 at, float radius, Color color, Burst burst) {
    fx_burst(context,
             (Particle){.shape = FX_SMOKE,
                        .layer = FX_LAYER_LOW,
                        .position = at,
                        .drag = 0.07f,
                        .spin = 3,
                        .size.x = radius,
                        .grow = 2.2f,
                        .color = color,
                        .life = 30 + round_int(min_float(1.4f * radius, 50))},
             burst);
}

void fx_scorch(EffectContext *context, Vec2 at, float radius) {
    particles_add_decal(&context->effects->particles,
                        (Decal){FX_SCORCH, DECAL_ON_FLOOR, at, vec2(2 * radius, 2 * radius),
                                fx_random(context, 0, 360), color_alpha(WHITE, 0.8f)});
}

// Clouds from the outside in, each hotter and briefer than the one beneath it.
static void add_clouds(EffectContext *context, Vec2 at, float radius, Vec2 drift) {
    const struct {
        FxLayer layer;
        float size, grow, reach, life;
        Color color, end;
    } clouds[] = {{FX_LAYER_FIRE, 0.75f, 1.5f, 0.1f, 1, EMBER, color_alpha(SOOT, 0.45f)},
                  {FX_LAYER_FIRE, 0.8f, 0.5f, 0.07f, 0.7f, AMBER, RGB(0xc8380cu)},
                  {FX_LAYER_LIGHT, 0.6f, 0.5f, 0.055f, 0.8f, color_alpha(AMBER, 0.75f), EMBER}};
    const float life = 18 + min_float(radius / 3.5f, 26);
    for (int i = 0; i < COUNT_OF(clouds); i++)
        fx_burst(context,
                 (Particle){.shape = FX_PUFF,
                            .layer = clouds[i].layer,
                            .position = at,
                            .velocity = drift,
                            .drag = 0.15f,
                            .spin = 9,
                            .size.x = radius * clouds[i].size,
                            .grow = clouds[i].grow,
                            .color = clouds[i].color,
                            .end = clouds[i].end,
                            .life = round_int(life * clouds[i].life)},
                 (Burst){.count = 7 - i + round_int(radius / 16),
                         .speed = radius * clouds[i].reach,
                         .scatter = 3.5f * radius * clouds[i].reach});
}

void fx_fireball(EffectContext *context, Vec2 at, float radius, Vec2 drift) {
    const int count = round_int(min_float(radius, 120) / 4);
    fx_smoke(context, at, 0.8f * radius, color_alpha(RGB(0x34323au), 0.75f),
             (Burst){.count = 2 + count / 3, .speed = radius / 16, .scatter = radius / 3});
    add_clouds(context, at, radius, drift);
    fx_flash(context, at, 1.4f * radius, color_alpha(AMBER, 0.8f), 9);
    fx_light(context, at, 2.4f * radius + 2 * TILE, RGB(0xffb060u), 26);
    fx_sparks(context, at, AMBER, (Burst){.count = 3 + count * 3 / 2, .speed = 4 + radius / 8});
    fx_burst(context,
             (Particle){.shape = FX_GLOW,
                        .position = at,
                        .drag = 0.06f,
                        .size.x = 7,
                        .grow = 0.3f,
                        .color = HOT,
                        .end = EMBER,
                        .life = 60},
             (Burst){.count = count, .speed = 1 + radius / 16});
}

static bool is_on_screen(const EffectContext *context, Vec2 at) {
    return aabb_overlap(aabb_grown(context->view, TILE), aabb_of_point(at));
}

void fx_shake(EffectContext *context, Vec2 at, float trauma, Vec2 kick) {
    if (is_on_screen(context, at))
        camera_shake(context->camera, trauma, kick);
}

void fx_hit_stop(EffectContext *context, Vec2 at, int ticks) {
    if (is_on_screen(context, at))
        context->hit_stop = max_int(context->hit_stop, ticks);
}

void fx_screen_flash(EffectContext *context, Vec2 at, Color color) {
    color.a = (uint8_t)min_int(color.a, BRIGHTEST_SCREEN_FLASH);
    const Color flash = fx_flashing(context, color);
    if (is_on_screen(context, at) && flash.a > context->effects->flash.a)
        context->effects->flash = flash;
}

void fx_popup(EffectContext *context, PopupKind kind, Vec2 at, Color color, const char *key,
              int value) {
    if (aabb_overlap(context->effects->particles.near, aabb_of_point(at)))
        popups_add(&context->effects->popups, (Popup){kind, at, color, key, value, 0});
}
