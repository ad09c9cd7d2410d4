// The walls that a mason leaves. Each is an AABB among the world's solids, so bodies are pushed out
// of it and slam into it as with any wall. It stops the enemies' shots and not the ships'. It falls
// when its time is up, when a ship pushes through it, and before anything could crush a ship
// against it. The level's checks never see it.
#pragma once

#include "sim/contact/body.h"

// MAX_BUILT_WALLS for each ship, or none in a world without a mason.
int built_walls_capacity(const World *world);

static inline const BuiltWall *built_wall_at(const World *world, int slot) {
    return &world->players[slot / MAX_BUILT_WALLS].walls[slot % MAX_BUILT_WALLS];
}

// For a shape from wall_site.h. The ship's oldest wall falls if it has no more.
void built_wall_raise(World *world, int player, Shape shape);

void built_walls_update(World *world);
