// The type-indexed table that decides every contact in the game.
#pragma once

#include "collision/shape.h"

typedef struct {
    Vec2 normal; // the way out of `b` for `a`; of unit length even when their centres coincide
    float depth; // how far `a` must go that way; 0 for a touch
} Contact;

// True when the shapes overlap or touch, and only then is `contact` written.
bool shape_collide(const Shape *a, const Shape *b, Contact *contact);

// The same for shapes at any distance. A negative depth is the gap between them along the normal.
Contact shape_separation(const Shape *a, const Shape *b);

// How far the shape reaches from its centre along a unit direction.
float shape_extent(const Shape *shape, Vec2 direction);

// The edge counts as inside.
bool shape_contains(const Shape *shape, Vec2 point);

// The point of the shape that is nearest to `point`: itself when it is inside.
Vec2 shape_nearest(const Shape *shape, Vec2 point);
