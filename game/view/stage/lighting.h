// The light that falls on the floor, summed at the corners of the tiles in view. Floor and walls
// are tinted by it as they are drawn, so it costs no pass over the pixels.
#pragma once

#include "view/canvas.h"
#include "view/stage/outline.h"

typedef struct {
    float r, g, b;
} Light;

// Zero is empty; free `corners` when done.
typedef struct {
    Span span;
    Light *corners;
    int capacity;
} Lighting;

// Starts a frame in the dark.
void lighting_begin(Lighting *lighting, Aabb view);

// The colour's alpha is its strength.
void lighting_add(Lighting *lighting, Vec2 center, float radius, Color color);

// After the last light, and before the first look-up.
void lighting_end(Lighting *lighting);

// `shade` with `share` of the light on top: at a tile's corners, clockwise, or at any point.
void lighting_on_tile(const Lighting *lighting, int x, int y, Color shade, float share,
                      Color corners[4]);
Color lighting_at(const Lighting *lighting, Vec2 point, Color shade, float share);

// The same number for the same place on every frame, from 0 up to 1.
static inline float place_noise(int x, int y, int salt) {
    uint32_t mixed =
        (uint32_t)x * 0x9e3779b1u ^ (uint32_t)y * 0x85ebca77u ^ (uint32_t)salt * 0xc2b2ae3du;
    mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6du;
    mixed = (mixed ^ mixed >> 12) * 0x297a2d39u;
    return (float)((mixed ^ mixed >> 15) >> 8) / 16777216.0f;
}

static inline int place_choice(int x, int y, int salt, int count) {
    return (int)(place_noise(x, y, salt) * (float)count);
}
