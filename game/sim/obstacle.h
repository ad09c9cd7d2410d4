// The life of obstacles: crates that slide and break, barrels and mines that go off.
#pragma once

#include "sim/thing.h"

// NULL when the list is full.
Obstacle *obstacle_add(World *world, int kind, Shape shape, int object);

void obstacles_update(World *world);
void obstacle_harm(World *world, Obstacle *obstacle, Harm harm);
void obstacle_fall(World *world, Obstacle *obstacle);

// Pushes it, and the row of obstacles in front of it. Returns how far it went.
Vec2 obstacle_push(World *world, int slot, Vec2 offset);

// Fills `scratch->cores` with the first of those that still stand.
void obstacles_list_cores(World *world);

static inline Thing obstacle_thing(const World *world, const Obstacle *obstacle) {
    return (Thing){GROUP_OBSTACLE, (int)(obstacle - world->obstacles.items)};
}
