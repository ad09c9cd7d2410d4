// The gap between two shapes, as a line that has one shape on each side. Two bodies that both stay
// on their side of it cannot meet, however far they move.
#pragma once

#include "collision/contact.h"

#define GAP_SKIN 0.004f // more than the rounding of a position at the far edge of a map

typedef struct {
    Vec2 normal; // of the line, toward `a`
    float width; // negative when they overlap
} Gap;

Gap gap_between(const Shape *a, const Shape *b);

// How far `a` crosses the gap when it moves by `motion` relative to `b`. Negative if it stops
// short.
static inline float gap_crossed(Gap gap, Vec2 motion) {
    return -vec2_dot(gap.normal, motion) - gap.width;
}

// Many lines run between shapes that are apart. This picks one that `motion` crosses less than it
// does `gap`, so that a body is not stopped by one that it would only have passed. The line may cut
// `max_clip` into the shapes, which lets a body slip past a corner.
Gap gap_for_motion(const Shape *a, const Shape *b, Gap gap, Vec2 motion, float max_clip);
