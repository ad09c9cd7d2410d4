// The solid things that are not among the walls: crates, crushers and enemies that cannot be moved.
// The collision groups will not do for spawning, since they lack an enemy that is still a warning
// and whatever was added since they were indexed.
#pragma once

#include "sim/world.h"

typedef struct {
    Shape shape;
    uint32_t layers; // BLOCKS_WALKERS or BLOCKS_FLYERS
    int enemy;       // its slot, or -1 for an obstacle
} Obstruction;

void obstructions_create(World *world);
void obstructions_free(World *world);

// Call when bodies have moved. They are gathered again when next asked for.
void obstructions_forget(World *world);

// The same, but until they are next forgotten, the enemies that can be moved count too.
void obstructions_include_crowd(World *world);

// Call for each that is new or has been moved aside.
void obstructions_add_enemy(World *world, const Enemy *enemy);
void obstructions_add_obstacle(World *world, const Obstacle *obstacle);

// Finds one on these layers that the shape is inside, other than `ignored`, which may be NULL.
bool obstructions_find(World *world, const Shape *shape, uint32_t layers, const Enemy *ignored,
                       Obstruction *found);

// True when the shapes overlap by more than rounding can explain.
bool shape_is_inside(const Shape *shape, const Shape *solid);
