// Where a ship can go, found exactly rather than on a grid.
//
// Growing each wall by the ship's half size shrinks the ship to a point. A k-d tree then cuts the
// map along the grown edges until each leaf is solid, free, or free but for one rounded corner, and
// a flood spreads from leaf to leaf. Doors open while it runs, and it visits no leaf twice.
#pragma once

#include "base/memory.h"
#include "level/zone.h"

enum { NO_DOOR = -1 };

typedef struct {
    Zone zone;
    int door; // the number to pass to space_open, or NO_DOOR
} Blocker;

typedef struct FreeSpace FreeSpace;

// Doors are numbered below `door_count`.
FreeSpace *space_create(Aabb bounds, const Blocker *blockers, int count, int door_count);
void space_free(FreeSpace *space);

// Makes space_flood return `id` when the flood enters the zone. Call it before the flood starts.
void space_watch(FreeSpace *space, Zone zone, int id);

// Starts the flood at the free places in `area`.
void space_enter(FreeSpace *space, Aabb area);
void space_open(FreeSpace *space, int door);

// Floods until it enters a watched zone, and returns that zone's id, which may repeat. Returns -1
// when the flood can get no further.
int space_flood(FreeSpace *space);

bool space_flooded_within(const FreeSpace *space, Aabb area);
bool space_flooded_along(const FreeSpace *space, Vec2 from, Vec2 to);

// True when the work budget is used up, which takes thousands of overlapping shapes. The other
// answers are then unreliable.
bool space_is_over_budget(const FreeSpace *space);
