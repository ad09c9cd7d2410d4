// Finds where the leading ship can get to, on the mesh of sim/navigation. Call reachability_flood
// first: the queries below it answer from the last flood.
#pragma once

#include "sim/world.h"

void reachability_create(World *world);
void reachability_free(World *world);

// As the level starts: notes which objects a ship could get to if all went well.
const bool *reachability_survey(World *world); // returns the answer for each object
bool reachable_at_start(const World *world, int object);

// Which shut gates and doors a flood goes through. It always passes what can be broken, and doors
// whose key is held.
typedef enum {
    GATES_AS_THEY_ARE,
    GATES_OPTIMISTIC, // those that a trigger, plate or key opens, wherever that lies
    GATES_CAUTIOUS,   // the same, but only when the ship can get to what opens them
} Gates;

// Needs no flood, and spoils the last one.
bool reachability_has_shut_gates(World *world);

// Returns how many gates and doors stay shut.
int reachability_flood(World *world, Gates gates);

// Whether a ship can touch the shape.
bool reachability_includes(const World *world, const Shape *shape);

// True when the object was reachable at the start, and its `shape` now is not.
bool reachability_has_lost(const World *world, int object, const Shape *shape);

// The same for the place where the level put it. A ship must get its centre into an exit or an
// area.
bool reachability_has_lost_place(const World *world, int object);

// True when the object's `shape` is lost, and no ship can get a shot at it either.
bool reachability_is_out_of_range(const World *world, int object, const Shape *shape);

// False for an enemy that sees its target or is on its way there, wherever it is.
bool reachability_may_be_stuck(const Enemy *enemy);

// After a flood that went through gates: whether a trigger can still spawn this wave.
bool reachability_wave_can_come(const World *world, int name);

// Whether a ship could fly from one point to the other now. This replaces the last flood.
bool reachability_connects(World *world, Vec2 from, Vec2 to);
