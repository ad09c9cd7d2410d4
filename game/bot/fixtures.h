// Classifies obstacles for the bot: those that it may destroy, those that it must spare, and those
// that it can pass. Cargo is an obstacle that can be pushed onto a plate, such as a crate.
#pragma once

#include "sim/contact/body.h"

// True when shots can destroy the obstacle, and the goal is not to defend it.
bool fixture_is_expendable(const World *world, const Obstacle *obstacle);

// True for a wall that stands until a slam or an explosion breaks it.
bool fixture_needs_breach(const World *world, const Obstacle *obstacle);

// True for a crusher or a moving wall that stands still.
bool fixture_is_parked(const World *world, const Obstacle *obstacle);

// How far a belt or a fan moves a ship in a tick. Zero for anything else.
Vec2 fixture_drift(const World *world, const Obstacle *obstacle);

// Sets where a teleporter leads, and whether there is no teleporter back. False when it leads
// nowhere now.
bool fixture_leads_to(const World *world, const Obstacle *pad, Vec2 *arrival, bool *one_way);

// True when a ship other than `except`, which may be NO_PLAYER, touches the obstacle.
bool fixture_has_ship(const World *world, const Obstacle *obstacle, int except);

// True for an enemy from a spawner that has no total.
bool enemy_is_endless(const World *world, const Enemy *enemy);

bool fixture_opens_timed_gate(const World *world, const Obstacle *plate);

// Sets `transient`, by name, for the gates that are open only while this player or a passer-by is
// on their plate.
void fixtures_find_transient_gates(const World *world, int player, bool *transient);

// True when the ship can pass a fixed obstacle. A transient gate, or a gate that is about to close,
// could shut the ship out, so it is passable only while the ship is inside it.
bool fixture_is_passable(const World *world, const Obstacle *obstacle, const Shape *ship,
                         const bool *transient);

// True for a crate or barrel that can be pushed.
bool fixture_is_cargo(const World *world, const Obstacle *obstacle);

// True for an enemy that never moves by itself, but can be pushed without harm.
bool enemy_is_cargo(const World *world, const Enemy *enemy);

int last_ship_hurt(const World *world);

// Of an enemy or an obstacle.
int body_generation(const World *world, BodyRef body);

// True for a plate that has to be held down.
bool fixture_needs_weight(const World *world, const Obstacle *obstacle);

// The cargo that lies on a plate, or NULL.
const Obstacle *fixture_cargo_on(const World *world, const Obstacle *plate);

// True when cargo, an enemy that never moves, or a friend of this player stands on the plate.
bool fixture_is_weighted(const World *world, const Obstacle *plate, int player);

// True when the cargo lies on a plate that has to be held down.
bool fixture_is_on_plate(const World *world, const Body *cargo);

// The radius within which destroying the obstacle would hurt a ship, or 0.
float fixture_blast_radius(const World *world, const Obstacle *obstacle);

// True for cargo that is on a plate or may be needed for one.
bool fixture_is_needed_cargo(const World *world, const Obstacle *obstacle, bool level_needs_cargo);

// The nearest core while the goal is to defend them, or NULL.
const Obstacle *fixture_nearest_core(const World *world, Vec2 position);

// True when a ship cannot fly over the obstacle.
bool fixture_is_solid(const World *world, const Obstacle *obstacle);
