#include "base/math/angle.h"
#include "view/effects/particles.h"

#define STREAK_TICKS 2.6f // of travel that a streak's length shows

// Large soft sprites are slow without a GPU, so the lower effects levels leave them out.
static const float LARGEST_HAZE[EFFECTS_LEVEL_COUNT] = {110, 260, INFINITY};
static const int DECALS_SHOWN[EFFECTS_LEVEL_COUNT] = {20, 60, MAX_DECALS};
static const int DEBRIS_SHOWN[EFFECTS_LEVEL_COUNT] = {80, 250, MAX_DEBRIS};

static const struct {
    const char *name;
    bool soft;
} SPRITES[FX_SPRITE_COUNT] = {
    [FX_GLOW] = {"fx/glow", true},       [FX_STREAK] = {"fx/streak", false},
    [FX_STAR] = {"fx/star", true},       [FX_MUZZLE] = {"fx/muzzle", false},
    [FX_PUFF] = {"fx/puff", true},       [FX_SMOKE] = {"fx/smoke", true},
    [FX_SHOCK] = {"fx/shock", true},     [FX_BEAM] = {"fx/beam", true},
    [FX_CHEVRON] = {"fx/chevron", true}, [FX_SHARD] = {"fx/shard", false},
    [FX_PLATE] = {"fx/plate", false},    [FX_COG] = {"fx/cog", false},
    [FX_CASING] = {"fx/casing", false},  [FX_SCORCH] = {"fx/scorch", true},
    [FX_CRACKS] = {"fx/cracks", false},  [FX_DENT] = {"fx/dent", false},
    [FX_PLUS] = {"fx/plus", false}};

FxArt fx_art_find(Canvas *canvas, Diagnostics *diagnostics) {
    FxArt art;
    for (int i = 0; i < FX_SPRITE_COUNT; i++) {
        art.sprites[i] = canvas_require_sprite(canvas, SPRITES[i].name, diagnostics);
        if (SPRITES[i].soft)
            canvas_soften_sprite(canvas, art.sprites[i]);
    }
    return art;
}

static void draw_sized(Canvas *canvas, SpriteId sprite, Vec2 size, Pose pose) {
    const Vec2 natural = sprite_size(canvas, sprite);
    pose.scale = vec2(size.x / natural.x, size.y / natural.y);
    if (pose.tint.a > 0 && size.x > 0)
        draw_sprite(canvas, sprite, pose);
}

static float progress_of(const Particle *particle, const Frame *frame) {
    return ((float)particle->age + frame->between_ticks) / (float)(particle->life + 1);
}

static float opacity_at(const Particle *particle, float progress) {
    if (particle->settles)
        return 1 - 0.5f * progress * progress * progress;
    if (particle->layer == FX_LAYER_FIRE || particle->streak)
        return min_float(2.8f * (1 - progress), 1);
    return (1 - progress) * (1 - progress * progress);
}

static void draw_particle(const Particle *particle, const FxArt *art, const Frame *frame) {
    const float progress = progress_of(particle, frame), rest = 1 - progress;
    const float eased = particle->grow > 1 ? 1 - rest * rest * rest : progress * progress;
    const Vec2 center =
        vec2_add_scaled(particle->position, particle->velocity, frame->between_ticks);
    const Color color = color_alpha(color_mix(particle->color, particle->end, 1.5f * progress),
                                    opacity_at(particle, progress));
    Vec2 size = vec2_scale(particle->size, lerp_float(1, particle->grow, eased));
    float degrees = particle->degrees + particle->spin * frame->between_ticks;
    if (particle->shape == FX_RING) {
        draw_arc(frame->canvas, center, size.x / 2, particle->size.y * rest + 0.4f, 0, 360, color);
        return;
    }
    if (particle->shape == FX_BEAM)
        size.x = particle->size.x;
    if (particle->streak) {
        size.x += STREAK_TICKS * vec2_length(particle->velocity);
        degrees = angle_of(particle->velocity);
    }
    if (min_float(size.x, size.y) <= LARGEST_HAZE[frame->look->effects])
        draw_sized(frame->canvas, art->sprites[particle->shape], size,
                   (Pose){center, degrees, .tint = color, .silhouette = particle->silhouette});
}

void particles_draw(const Particles *particles, const FxArt *art, const Frame *frame,
                    FxLayer layer) {
    for (int i = 0; i < particles->count; i++)
        if (particles->items[i].layer == layer && particles->items[i].age >= 0)
            draw_particle(&particles->items[i], art, frame);
}

// Draws the newest `shown` decals of a ring buffer, and fades out the oldest of those.
static void draw_decals(const Decal *decals, int made, int capacity, int shown,
                        DecalSurface surface, const FxArt *art, const Frame *frame) {
    for (int i = max_int(made - shown, 0); i < made; i++) {
        const Decal *decal = &decals[i % capacity];
        const float fade = min_float(4 * (float)(i + 1 - made + shown) / (float)shown, 1);
        if (decal->surface == surface)
            draw_sized(
                frame->canvas, art->sprites[decal->shape], decal->size,
                (Pose){decal->position, decal->degrees, .tint = color_alpha(decal->color, fade)});
    }
}

void particles_draw_decals(const Particles *particles, const FxArt *art, const Frame *frame,
                           DecalSurface surface) {
    const EffectsLevel level = frame->look->effects;
    draw_decals(particles->decals, particles->decals_made, MAX_DECALS, DECALS_SHOWN[level], surface,
                art, frame);
    if (!frame->look->high_contrast)
        draw_decals(particles->debris, particles->debris_made, MAX_DEBRIS, DEBRIS_SHOWN[level],
                    surface, art, frame);
}

void particles_add_light(const Particles *particles, const Frame *frame, Lighting *lighting) {
    for (int i = 0; i < particles->count; i++) {
        const Particle *particle = &particles->items[i];
        if (particle->layer == FX_LAYER_FLOOR && particle->age >= 0)
            lighting_add(
                lighting, particle->position, particle->size.x,
                color_alpha(particle->color, opacity_at(particle, progress_of(particle, frame))));
    }
}
