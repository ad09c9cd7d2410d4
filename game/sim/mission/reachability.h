// Finds where the leading ship can get to, on the mesh of sim/navigation. Call reachability_flood
// first: the queries below it answer from the last flood.
#pragma once

#include "sim/world.h"

void reachability_create(World *world);
void reachability_free(World *world);

// As the level starts: notes which objects a ship could get to if all went well.
const bool *reachability_survey(World *world); // returns the answer for each object

// Which shut gates and doors a flood goes through. It always passes what can be broken or moves,
// doors whose key is held, and teleporters that are running.
typedef enum {
    GATES_AS_THEY_ARE,
    GATES_OPTIMISTIC, // those that a trigger, plate or key opens, wherever that lies
    GATES_CAUTIOUS,   // the same, but only when the ship can get to what opens them
} Gates;

void reachability_flood(World *world, Gates gates);

// Whether a ship can touch the shape.
bool reachability_includes(const World *world, const Shape *shape);

// True when the object was reachable at the start, and its `shape` now is not.
bool reachability_has_lost(const World *world, int object, const Shape *shape);

// False for an enemy that sees its target or is on its way there, wherever it is.
bool reachability_may_be_stuck(const Enemy *enemy);

// Whether a ship could fly from one point to the other now. This replaces the last flood.
bool reachability_connects(World *world, Vec2 from, Vec2 to);
