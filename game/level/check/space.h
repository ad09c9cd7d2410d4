// Where a ship can go, found exactly rather than on a grid.
//
// Growing each wall by the ship's half size shrinks the ship to a point. A k-d tree then cuts the
// map along the grown edges until each leaf is solid, free, or free but for one rounded corner, and
// a flood spreads from leaf to leaf. Doors open while it runs, and it visits no leaf twice.
#pragma once

#include "base/memory.h"
#include "collision/shape.h"

// The points within `radius` of a box, its edge left out.
typedef struct {
    Aabb core;
    float radius;
} Zone;

// Where the centre of a square of half size `half` makes it overlap `shape`.
Zone zone_around(const Shape *shape, float half);

enum { NO_DOOR = -1 };

typedef struct {
    Zone zone;
    int door; // what space_open calls it, or NO_DOOR
} Blocker;

typedef struct Space Space;

// Doors are numbered below `door_count`.
Space *space_create(Aabb bounds, const Blocker *blockers, int count, int door_count);
void space_free(Space *space);

// Before the flood starts: have space_flood give `id` once it gets into the zone.
void space_watch(Space *space, Zone zone, int id);

// Starts the flood at the free places in `area`.
void space_enter(Space *space, Aabb area);
void space_open(Space *space, int door);

// Floods until it meets a watched zone, perhaps one that it met before. -1 when it gets no further.
int space_flood(Space *space);

bool space_flooded_within(const Space *space, Aabb area);
bool space_flooded_along(const Space *space, Vec2 from, Vec2 to);

// True once thousands of shapes in a heap have used up its budget. Its answers are then void.
bool space_overwhelmed(const Space *space);
