// Pathfinding for enemies: one flow field, shared by all, that leads around the walls to the
// nearest ship or core.
#pragma once

#include "sim/world.h"

void paths_create(World *world);
void paths_free(World *world);

// Once a tick, before the enemies think.
void paths_update(World *world);

// The unit direction to go from here, or zero when there is no way or it is already there.
Vec2 paths_direction(World *world, Vec2 position);
