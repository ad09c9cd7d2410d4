// Growing a wall by a body's shape shrinks that body to a point. For circles and rects the result
// is always a box with rounded corners. `check` and the simulation both find their ways among
// these.
#pragma once

#include "collision/shape.h"

// The points within `radius` of a box, not counting the boundary.
typedef struct {
    Aabb core;
    float radius;
} Zone;

// Where the centre of `body` makes it overlap `shape`. The body's own centre does not matter.
Zone zone_around(const Shape *shape, const Shape *body);

// The same for the walls that stop a body. It is a hair smaller, as walls_move lets a body through
// a gap of exactly its width.
Zone zone_blocking(const Shape *wall, const Shape *body);

static inline Aabb zone_bounds(const Zone *zone) {
    return aabb_grown(zone->core, zone->radius);
}

bool zone_overlaps(const Zone *zone, Aabb box);
bool zone_covers(const Zone *zone, Aabb box);
