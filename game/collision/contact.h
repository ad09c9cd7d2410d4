// The type-indexed table that decides every contact in the game.
#pragma once

#include "collision/shape.h"

typedef struct {
    Vec2 normal; // the way out of `b` for `a`; of unit length even when their centres coincide
    float depth; // how far `a` must go that way; 0 for a touch
} Contact;

// True when the shapes overlap or touch, and only then is `contact` written.
bool shape_collide(const Shape *a, const Shape *b, Contact *contact);

// The edge counts as inside.
bool shape_contains(const Shape *shape, Vec2 point);

// The point of the shape that is nearest to `point`: itself when it is inside.
Vec2 shape_nearest(const Shape *shape, Vec2 point);
