// Hitscan shots: the rail, and the beams of enemies. The groups must be indexed.
#pragma once

#include "sim/world.h"

typedef struct {
    Vec2 point, normal;
    int obstacle; // the slot of what stopped it, or -1 for a wall or nothing
    bool stopped;
} RayEnd;

// Where a shot along this line meets its first wall or obstacle.
RayEnd ray_trace(const World *world, Vec2 from, Vec2 to);

// The ray pierces enemies, stops at armour, walls and obstacles, and reflects off mirrors.
void ray_fire(World *world, int player, int weapon, Vec2 from, Vec2 direction);
