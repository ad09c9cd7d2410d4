#include "view/actors/common.h"

#include "view/places/places.h"

#define OVERHANG (1.5f * TILE) // barrels, lights and shadows reach this far past a hitbox
#define GENTLE_FLASH 0.25f     // with flashes off a hit still has to show

bool actor_is_visible(const Frame *frame, const Shape *shape) {
    return aabb_overlap(aabb_grown(shape_bounds(shape), OVERHANG), canvas_visible(frame->canvas)) &&
           !secrecy_hides_shape(places_secrecy(frame->places), shape);
}

Color actor_flash(const Frame *frame, int ticks) {
    const float fade = min_float((float)ticks / FLASH_TICKS, 1);
    return color_alpha(WHITE, fade * lerp_float(GENTLE_FLASH, 0.9f, frame->look->flashes));
}

float actor_seconds(const Frame *frame, int slot) {
    return frame->seconds + (float)(slot % 64) * 0.377f;
}

void actor_draw_health(const Frame *frame, const Shape *shape, float share, Color color) {
    if (share >= 1)
        return;
    const float half_width = clamp_float(shape->half.x * 0.85f, 8, 24);
    const float top = shape->center.y - shape->half.y - 8;
    Aabb bar = {{shape->center.x - half_width, top}, {shape->center.x + half_width, top + 2.2f}};
    draw_rect(frame->canvas, aabb_grown(bar, 0.9f), color_alpha(INK, 0.85f));
    draw_rect(frame->canvas, bar, color_alpha(color, 0.2f));
    bar.max.x = lerp_float(bar.min.x, bar.max.x, clamp_float(share, 0.04f, 1));
    draw_rect(frame->canvas, bar, color);
}

void actor_draw_fire(const Frame *frame, const Shape *shape, float seconds) {
    enum { FLAMES = 3 };
    const SpriteId fire = canvas_sprite(frame->canvas, "ui/fire");
    for (int i = 0; i < FLAMES; i++) {
        const float age = fmodf(seconds * 2.4f + (float)i / FLAMES, 1);
        const float size = (0.45f + shape->half.x / 40) * (1 - age * 0.6f);
        const Vec2 offset = {(float)(i - 1) * shape->half.x * 0.5f, 3 - age * 14};
        draw_sprite(frame->canvas, fire,
                    (Pose){.center = vec2_add(shape->center, offset),
                           .degrees = 10 * oscillate(seconds + (float)i, 3.3f),
                           .scale = {size, size},
                           .tint = color_alpha(WHITE, 1 - age * age)});
    }
}
