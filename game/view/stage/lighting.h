// The light that falls on the floor, summed at the corners of the tiles in view. Floor and walls
// are tinted by it as they are drawn, so it costs no pass over the pixels.
#pragma once

#include "view/canvas.h"
#include "view/noise.h"
#include "view/stage/outline.h"

typedef struct {
    float r, g, b;
} Light;

// Zero is empty; free `corners` when done.
typedef struct {
    Span cells;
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
