// Who pushes whom. A body pushes only those that are weaker than itself, so no two ever push each
// other back and forth.
#pragma once

#include "sim/contact/body.h"

enum {
    STRENGTH_IDLE,
    STRENGTH_CARRIED,  // by a belt
    STRENGTH_DRIFTING, // it moves, but is bound nowhere: knocked, or keeping its range
    STRENGTH_WALKING,
    STRENGTH_SHIP,
    STRENGTH_RUSHING, // shoved or charging
    STRENGTH_HEAVY,   // plus its mass
};

// True for an enemy that has a corner yet to round. Its way is open, so it may force a passage.
bool body_is_en_route(const World *world, BodyRef entity);

// Infinite for a body that cannot be moved.
float body_strength(World *world, BodyRef entity);

// The direction in which an enemy is bound, with its belt. Zero for any other body.
Vec2 body_way(World *world, BodyRef entity);

// The speed at which it gets out of another body.
float body_pace(const World *world, BodyRef entity);
