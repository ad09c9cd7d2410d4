// What the dash button does. Each row of content/ship/trick_table.h names one set of these hooks.
#pragma once

#include "sim/contact/body.h"

typedef struct {
    // Runs on each tick before the ship moves. `dash_buffer` is above 0 while a press of the button
    // is waiting. True when it has set the ship's velocity, in place of the stick.
    bool (*update)(World *world, int player);

    // While `dashing` is above 0, the ship has met this body, or a wall with this normal.
    void (*meets_body)(World *world, int player, BodyRef body);
    void (*meets_wall)(World *world, int player, Vec2 normal);

    // Likewise, a bumper has thrown it this way.
    void (*bounces)(World *world, int player, Vec2 direction);
} TrickHooks;

#define TRICK(UPPER, name, hooks) extern const TrickHooks hooks;
#include "content/ship/trick_table.h"
#undef TRICK
