// The two weapons that a ship carries, and their ammunition.
#pragma once

#include "sim/world.h"

enum { FALLBACK_WEAPON = 0 };

// A ship keeps the weapons that its loadout carries, and the level fills an empty slot. With none
// carried, the level's come first, and the ship's own take the slots that are empty or hold the
// fallback.
void inventory_init(World *world, int player_index);
void inventory_swap(World *world, int player_index);

// Picks up a weapon, into an empty slot if there is one. It replaces the fallback weapon only when
// there is no other to replace.
void inventory_take(World *world, int player_index, int weapon);

// Call when the weapon in hand is empty. The ship keeps it for later ammunition, unless that would
// leave nothing to fire.
void inventory_run_dry(World *world, int player_index);

// Adds this share of a full load to each weapon carried.
void inventory_refill(World *world, int player_index, float share);
bool inventory_needs_ammo(const World *world, int player_index);
