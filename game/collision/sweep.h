// When along a straight path a shape or a ray first meets another shape.
#pragma once

#include "collision/shape.h"

typedef struct {
    float t;     // from 0 at the start of the path to 1 at its end
    Vec2 normal; // of the surface that was met, of unit length
    bool inside; // they overlapped from the start: t is 0 and the normal is the way out
} Hit;

// Moves `a` by `motion` against a still `b`. A touch counts.
bool shape_sweep(const Shape *a, Vec2 motion, const Shape *b, Hit *hit);

bool shape_raycast(Vec2 from, Vec2 to, const Shape *shape, Hit *hit);
