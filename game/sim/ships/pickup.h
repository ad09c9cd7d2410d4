// Pickups: placing them, dropping them from kills, pulling them toward ships and collecting them.
#pragma once

#include "sim/world.h"

// NULL when the list is full.
Pickup *pickup_add(World *world, PickupKind kind, int detail, Vec2 position, int object);

// Throws one out in a random direction. It lasts for a while.
void pickup_drop(World *world, PickupKind kind, int detail, Vec2 position);

// With this chance, drops what the nearest ship needs most, but scrap only if its source `pays`.
void pickups_drop(World *world, Vec2 position, float chance, bool pays);
void pickups_drop_from_enemy(World *world, const Enemy *enemy, int player, bool slammed);

// Drops what the level's drops= asks for, if that is a pickup.
void pickups_drop_as_told(World *world, Drop drop, Vec2 position, bool pays);

void pickups_update(World *world);

// A repair stays where it is for a ship that does not need it.
void pickup_take(World *world, Pickup *pickup, int player_index);

// What of it walls stop. It is smaller than the smallest enemy, so that a drop starts clear of
// them.
static inline Shape pickup_kernel(const Pickup *pickup) {
    return shape_circle(pickup->body.shape.center, PICKUP_RADIUS / 2);
}
