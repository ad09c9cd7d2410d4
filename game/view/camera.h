// The camera follows the ships. It leads toward the aim, zooms out to fit every player, stays on
// the map, and shakes. No ship is ever off screen or under the HUD.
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
    float trauma; // 0 to 1; the shake is proportional to its square
    Vec2 kick;    // an offset that decays to zero
} Camera;

void camera_reset(Camera *camera, const World *world, const Look *look, Vec2 pixels);
void camera_tick(Camera *camera, const World *world, const Look *look, Vec2 pixels);

// Call after a tick, before anything uses the lens. When ships have been teleported out of the
// picture it cuts to them, since a pan would smear the map. It glides after a short hop.
void camera_cut_if_needed(Camera *camera, const World *world, const Look *look, Vec2 pixels);

// Adds shake, starting on the next tick. `kick` is in world units.
void camera_shake(Camera *camera, float trauma, Vec2 kick);

Lens camera_lens(const Camera *camera, Vec2 pixels, float between_ticks);

// Shows all of `area`, centred.
Lens lens_fitting(Aabb area, Vec2 pixels);
