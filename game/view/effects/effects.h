// Turns the simulation's events into things to see and feel. Each event type has a cue: a function
// that adds particles, marks and popups, jolts the camera and may ask for hit-stop.
#pragma once

#include "view/camera.h"
#include "view/effects/particles.h"
#include "view/effects/popups.h"
#include "view/stage/theme.h"

// Zero is empty.
typedef struct {
    Particles particles;
    Popups popups;
    Color flash;   // over the whole screen; fades by itself
    int stop_rest; // ticks until the next small hit-stop, so that a massacre does not stutter
} Effects;

// All that a cue may use during one tick.
typedef struct {
    Effects *effects;
    Camera *camera;
    const World *world;
    const Look *look;
    const Theme *theme;
    const Outline *outline;
    Palette palette;
    Aabb view;
    int hit_stop; // the longest that was asked for
} Show;

// Ages what is there and plays the world's events. Returns the ticks of hit-stop, as `look` scales
// them.
int effects_tick(Show show);

void effects_draw_flash(const Effects *effects, const Frame *frame); // additive
