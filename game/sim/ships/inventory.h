// The two weapons that a ship carries, and their ammunition.
#pragma once

#include "sim/world.h"

enum { FALLBACK_WEAPON = 0 };

void inventory_init(const World *world, Player *player);
void inventory_swap(World *world, int player_index);

// Picks up a weapon, into an empty slot if there is one. It replaces the fallback weapon only when
// there is no other to replace.
void inventory_take(World *world, int player_index, int weapon);

// Call when the weapon in hand is empty. The ship keeps it for later ammunition, unless that would
// leave nothing to fire.
void inventory_run_dry(World *world, int player_index);

// Adds this share of a full load to each weapon carried.
void inventory_refill(const World *world, Player *player, float share);
bool inventory_needs_ammo(const World *world, const Player *player);
