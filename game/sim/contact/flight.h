// Looks ahead along a body's path, as if everything else stood still. It changes nothing, so the
// dash's assist, the shove's preview and the bot can all use it.
#pragma once

#include "sim/contact/body.h"

typedef enum { MEETS_NOTHING, MEETS_WALL, MEETS_BODY, MEETS_PIT } Meets;

typedef struct {
    Meets sort;
    Hit hit;      // its `t` is 1 when nothing is met
    BodyRef body; // for MEETS_BODY
} FirstHit;

// The first thing that `mover` would meet if it had this shape and made this move. Ships, and
// bodies that are in flight themselves, are not in the way. It looks at every body.
FirstHit flight_sweep(const World *world, BodyRef mover, const Shape *shape, Vec2 motion);

typedef struct {
    FirstHit met;
    Vec2 end;      // of the body's centre
    Vec2 velocity; // there
    float speed;   // into what it meets
} Flight;

// The flight of a shoved body that sets out at this velocity, on plain floor. `drag` is
// SHOVE_DRAG, or SCATTER_DRAG for one that another has hit.
Flight flight_forecast(const World *world, BodyRef flier, Vec2 velocity, float drag);
