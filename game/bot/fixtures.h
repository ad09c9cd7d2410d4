// Classifies obstacles for the bot: those that it may destroy, those that it must spare, and those
// that it can pass. Cargo is an obstacle that can be pushed onto a plate, such as a crate.
#pragma once

#include "sim/world.h"

// True when the obstacle can be destroyed and the goal is not to defend it.
bool fixture_is_expendable(const World *world, const Obstacle *obstacle);

// Sets `transient`, by name, for the gates that are open only while a ship or a moving enemy is on
// their plate.
void fixtures_find_transient_gates(const World *world, bool *transient);

// True when the ship can pass a fixed obstacle. A transient gate, or a gate that is about to close,
// could shut the ship out, so it is passable only while the ship is inside it.
bool fixture_is_passable(const World *world, const Obstacle *obstacle, const Shape *ship,
                         const bool *transient);

// True for a crate or barrel that can be pushed.
bool fixture_is_cargo(const World *world, const Obstacle *obstacle);

// True for a plate that has to be held down.
bool fixture_needs_weight(const World *world, const Obstacle *obstacle);

// True when cargo, or an enemy that never moves, is on the plate.
bool fixture_is_weighted(const World *world, const Obstacle *plate);

// True when the cargo lies on a plate that has to be held down.
bool fixture_is_on_plate(const World *world, const Obstacle *cargo);

// The radius within which destroying the obstacle would hurt a ship, or 0.
float fixture_blast_radius(const World *world, const Obstacle *obstacle);

// True for cargo that is on a plate or may be needed for one.
bool fixture_is_needed_cargo(const World *world, const Obstacle *obstacle, bool level_needs_cargo);

// The nearest core while the goal is to defend them, or NULL.
const Obstacle *fixture_nearest_core(const World *world, Vec2 position);

// True when a ship cannot fly over the obstacle.
bool fixture_is_solid(const World *world, const Obstacle *obstacle);
