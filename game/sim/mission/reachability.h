// Finds where the leading ship can get to, with a flood fill. Call reachability_flood first: the
// queries below it answer from the last flood.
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
    GATES_ALL_OPEN,
} Gates;

// Returns how many gates and doors stay shut.
int reachability_flood(World *world, Gates gates);

bool reachability_includes(const World *world, const Shape *shape);

// True when the object was reachable at the start, and its `shape` now is not.
bool reachability_has_lost(const World *world, int object, const Shape *shape);

// The same, and no ship can get a shot at it either.
bool reachability_is_out_of_range(const World *world, int object, const Shape *shape);

// After a flood that went through gates: whether a trigger can still spawn this wave.
bool reachability_wave_can_come(const World *world, int name);

// Whether a ship could fly from one point to the other now. This replaces the last flood.
bool reachability_connects(World *world, Vec2 from, Vec2 to);
