// This header defines the state of the visual effects, and the context that an event handler is
// given.
#pragma once

#include "view/camera.h"
#include "view/effects/particles.h"
#include "view/effects/popups.h"
#include "view/environment/theme.h"

enum { RECENT_FLASHES = 48 };

typedef struct {
    Vec2 position;
    int ticks_left;
} RecentFlash;

// A zeroed Effects is empty.
typedef struct {
    Particles particles;
    Popups popups;
    Color flash;           // over the whole screen; fades by itself
    int hit_stop_cooldown; // ticks before another short hit-stop, or many kills would stutter
    int chain;             // the world's, a tick ago
    RecentFlash flashes[RECENT_FLASHES]; // a ring buffer
    int next_flash;
} Effects;

// Everything that a handler may use during one tick.
typedef struct {
    Effects *effects;
    Camera *camera;
    const World *world;
    const Look *look;
    const Theme *theme;
    const WallOutline *outline;
    Palette palette;
    Aabb view;
    int hit_stop; // the longest that was asked for
} EffectContext;
