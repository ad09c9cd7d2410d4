#include "view/stage/lighting.h"

#include <string.h>

static Light *corner_at(const Lighting *lighting, int x, int y) {
    const Span span = lighting->span;
    const int column = clamp_int(x, span.left, span.right) - span.left;
    const int row = clamp_int(y, span.top, span.bottom) - span.top;
    return &lighting->corners[row * (span.right - span.left + 1) + column];
}

void lighting_begin(Lighting *lighting, Aabb view) {
    const Span span = span_of(aabb_grown(view, TILE), TILE);
    const int count = (span.right - span.left + 1) * (span.bottom - span.top + 1);
    if (count > lighting->capacity) {
        lighting->corners = memory_resized(lighting->corners, (size_t)count * sizeof(Light));
        lighting->capacity = count;
    }
    lighting->span = span;
    memset(lighting->corners, 0, (size_t)count * sizeof(Light));
}

void lighting_add(Lighting *lighting, Vec2 center, float radius, Color color) {
    const Span lit = span_of(aabb_grown((Aabb){center, center}, radius), TILE);
    const Span view = lighting->span;
    const float strength = (float)color.a / 255;
    for (int y = max_int(lit.top, view.top); y <= min_int(lit.bottom, view.bottom); y++)
        for (int x = max_int(lit.left, view.left); x <= min_int(lit.right, view.right); x++) {
            const Vec2 away = vec2_sub(vec2((float)x * TILE, (float)y * TILE), center);
            const float near = max_float(1 - vec2_length_squared(away) / (radius * radius), 0);
            const float amount = strength * near * near * near;
            Light *light = corner_at(lighting, x, y);
            light->r += amount * (float)color.r;
            light->g += amount * (float)color.g;
            light->b += amount * (float)color.b;
        }
}

// Eases toward full brightness, so that lights which overlap leave no flat patch.
static uint8_t exposed(uint8_t shade, float light) {
    const float room = 256 - (float)shade;
    return (uint8_t)((float)shade + (room - 1) * light / sqrtf(light * light + room * room));
}

static Color shown(Light light, Color shade, float share) {
    return (Color){exposed(shade.r, light.r * share), exposed(shade.g, light.g * share),
                   exposed(shade.b, light.b * share), shade.a};
}

Color lighting_at_corner(const Lighting *lighting, int x, int y, Color shade, float share) {
    return shown(*corner_at(lighting, x, y), shade, share);
}

static Light mixed(Light a, Light b, float t) {
    return (Light){lerp_float(a.r, b.r, t), lerp_float(a.g, b.g, t), lerp_float(a.b, b.b, t)};
}

Color lighting_at(const Lighting *lighting, Vec2 point, Color shade, float share) {
    const int x = floor_int(point.x / TILE), y = floor_int(point.y / TILE);
    const float across = point.x / TILE - (float)x, down = point.y / TILE - (float)y;
    const Light top = mixed(*corner_at(lighting, x, y), *corner_at(lighting, x + 1, y), across);
    const Light bottom =
        mixed(*corner_at(lighting, x, y + 1), *corner_at(lighting, x + 1, y + 1), across);
    return shown(mixed(top, bottom, down), shade, share);
}
