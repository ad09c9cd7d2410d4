// What obstacles mean to the bot: which it may destroy, which it must spare, and which let it pass.
#pragma once

#include "sim/world.h"

// It can be shot out of the way, and the goal does not ask for it to stand.
bool fixture_is_expendable(const World *world, const Obstacle *obstacle);

// By name: the gates that are open only while a ship or a passing enemy is on their plate.
void fixtures_find_fleeting(const World *world, bool *fleeting);

// Of a fixed obstacle. A fleeting gate does not, nor one that is about to shut, unless the ship is
// in it: it might shut the ship out.
bool fixture_lets_through(const World *world, const Obstacle *obstacle, const Shape *ship,
                          const bool *fleeting);

// A crate or barrel that can be pushed.
bool fixture_is_load(const World *world, const Obstacle *obstacle);

// A plate that has to be held down.
bool fixture_needs_weight(const World *world, const Obstacle *obstacle);

// True when a load, or an enemy that never moves, is on the plate.
bool fixture_is_weighted(const World *world, const Obstacle *plate);

// True when the load lies on a plate that has to be held down.
bool fixture_is_in_place(const World *world, const Obstacle *load);

// The radius within which its end would hurt a ship, or 0.
float fixture_blast(const World *world, const Obstacle *obstacle);

// A load that a plate has or may yet need.
bool fixture_is_precious(const World *world, const Obstacle *obstacle, bool level_needs_loads);

// The nearest core while the goal is to defend them, or NULL.
const Obstacle *fixture_nearest_core(const World *world, Vec2 position);

// A ship cannot fly over it.
bool fixture_is_solid(const World *world, const Obstacle *obstacle);
