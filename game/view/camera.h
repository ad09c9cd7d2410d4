// Follows the ships: leads toward the aim, zooms out to hold a party, stays on the map, and shakes.
// No ship is ever off screen or under the HUD.
#pragma once

#include "view/frame.h"

typedef struct {
    Vec2 center;
    float zoom; // 1 shows about 32 x 18 tiles; less shows more
    Vec2 shake;
} CameraPose;

typedef struct {
    CameraPose now, before;
    Vec2 lead;
    float trauma; // 0 to 1; the shaking goes with its square
    Vec2 kick;    // a jolt that springs back
} Camera;

void camera_reset(Camera *camera, const World *world, const Look *look, Vec2 pixels);
void camera_tick(Camera *camera, const World *world, const Look *look, Vec2 pixels);

// For the next tick to play out. `kick` is in world units.
void camera_shake(Camera *camera, float trauma, Vec2 kick);

Lens camera_lens(const Camera *camera, Vec2 pixels, float between_ticks);

// Shows all of `area`, centred.
Lens lens_fitting(Aabb area, Vec2 pixels);
