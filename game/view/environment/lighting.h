// Lighting is summed at the corners of the tiles in view. The floor and walls use it as vertex
// colours, so it needs no extra pass over the pixels.
#pragma once

#include "view/canvas.h"
#include "view/environment/outline.h"
#include "view/noise.h"

typedef struct {
    float r, g, b;
} Light;

// A zeroed Lighting is ready to use. Free `corners` when done.
typedef struct {
    CellRect cells;
    Light *corners;
    int capacity;
    float spread; // multiplies the radius of each light that is added; lighting_begin sets it to 1
} Lighting;

// Starts a frame with no light.
void lighting_begin(Lighting *lighting, Aabb view);

// The colour's alpha is its strength.
void lighting_add(Lighting *lighting, Vec2 center, float radius, Color color);
void lighting_add_area(Lighting *lighting, Aabb area, float radius, Color color); // from all of it

// For a light of any other shape. The corner is one of `cells`.
void lighting_add_corner(Lighting *lighting, int x, int y, Color color, float strength);

// Call it after adding the last light and before the first look-up.
void lighting_end(Lighting *lighting);

// These give `shade` plus `share` of the light, at a tile's corners (clockwise) or at any point.
void lighting_on_tile(const Lighting *lighting, int x, int y, Color shade, float share,
                      Color corners[4]);
Color lighting_at(const Lighting *lighting, Vec2 point, Color shade, float share);
