#include "view/environment/lighting.h"

#include <string.h>

#define KNEE 180.0f // the sum of light, of 255, around which it starts to level off

static Light *corner_at(const Lighting *lighting, int x, int y) {
    const CellRect cells = lighting->cells;
    const int column = clamp_int(x, cells.left, cells.right) - cells.left;
    const int row = clamp_int(y, cells.top, cells.bottom) - cells.top;
    return &lighting->corners[row * (cells.right - cells.left + 1) + column];
}

void lighting_begin(Lighting *lighting, Aabb view) {
    const CellRect cells = cell_rect_of(aabb_grown(view, TILE), TILE);
    const int count = (cells.right - cells.left + 1) * (cells.bottom - cells.top + 1);
    if (count > lighting->capacity) {
        lighting->corners = memory_resized(lighting->corners, (size_t)count * sizeof(Light));
        lighting->capacity = count;
    }
    lighting->cells = cells;
    lighting->spread = 1;
    memset(lighting->corners, 0, (size_t)count * sizeof(Light));
}

void lighting_add(Lighting *lighting, Vec2 center, float radius, Color color) {
    lighting_add_area(lighting, aabb_of_point(center), radius, color);
}

void lighting_add_area(Lighting *lighting, Aabb area, float radius, Color color) {
    radius *= lighting->spread;
    const CellRect lit = cell_rect_of(aabb_grown(area, radius), TILE);
    const CellRect view = lighting->cells;
    const float strength = (float)color.a / 255;
    const Light full = {strength * (float)color.r, strength * (float)color.g,
                        strength * (float)color.b};
    const float falloff = 1 / (radius * radius);
    const int left = max_int(lit.left, view.left), right = min_int(lit.right, view.right);
    for (int y = max_int(lit.top, view.top); y <= min_int(lit.bottom, view.bottom); y++) {
        Light *light = corner_at(lighting, left, y);
        for (int x = left; x <= right; x++, light++) {
            const Vec2 at = vec2((float)x * TILE, (float)y * TILE);
            const Vec2 away = vec2(at.x - clamp_float(at.x, area.min.x, area.max.x),
                                   at.y - clamp_float(at.y, area.min.y, area.max.y));
            const float near = 1 - vec2_length_squared(away) * falloff;
            const float amount = near > 0 ? near * near * near : 0;
            light->r += amount * full.r;
            light->g += amount * full.g;
            light->b += amount * full.b;
        }
    }
}

void lighting_add_corner(Lighting *lighting, int x, int y, Color color, float strength) {
    Light *light = corner_at(lighting, x, y);
    light->r += strength * (float)color.r;
    light->g += strength * (float)color.g;
    light->b += strength * (float)color.b;
}

// Approaches full brightness smoothly, so that overlapping lights leave no flat, clipped patch.
static float tone_map(float light) {
    return light / sqrtf(light * light + KNEE * KNEE);
}

void lighting_end(Lighting *lighting) {
    const Light *last = corner_at(lighting, lighting->cells.right, lighting->cells.bottom);
    for (Light *light = lighting->corners; light <= last; light++)
        *light = (Light){tone_map(light->r), tone_map(light->g), tone_map(light->b)};
}

static inline uint8_t lifted(uint8_t shade, float light) {
    return (uint8_t)(shade + (int)((float)(255 - shade) * light));
}

static inline Color shown(Light light, Color shade, float share) {
    return (Color){lifted(shade.r, light.r * share), lifted(shade.g, light.g * share),
                   lifted(shade.b, light.b * share), shade.a};
}

void lighting_on_tile(const Lighting *lighting, int x, int y, Color shade, float share,
                      Color corners[4]) {
    const CellRect cells = lighting->cells;
    const Light *top =
        corner_at(lighting, min_int(x, cells.right - 1), min_int(y, cells.bottom - 1));
    const Light *bottom = top + (cells.right - cells.left + 1);
    corners[0] = shown(top[0], shade, share);
    corners[1] = shown(top[1], shade, share);
    corners[2] = shown(bottom[1], shade, share);
    corners[3] = shown(bottom[0], shade, share);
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
