// The two weapons that a ship carries, and their ammunition.
#pragma once

#include "sim/world.h"

enum { FALLBACK_WEAPON = 0 };

void weapons_init(const World *world, Player *player);
void weapon_swap(World *world, int player_index);

// Fills an empty slot if there is one, and never replaces the fallback weapon while there is
// another.
void weapon_take(World *world, int player_index, int weapon);

// An empty weapon is kept for the next ammunition, unless that would leave nothing to fire.
void weapon_run_dry(World *world, int player_index);

// Adds this share of a full load to each weapon carried.
void weapons_refill(const World *world, Player *player, float share);
bool weapons_need_ammo(const World *world, const Player *player);
