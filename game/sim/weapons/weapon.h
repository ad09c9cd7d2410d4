// Firing the ships' weapons.
#pragma once

#include "sim/weapons/shooter.h"
#include "sim/world.h"

// Fires if the trigger is held and the weapon is ready.
void weapon_update(World *world, int player_index);

// Fires one shot of the weapon, with all of its pellets. It uses no ammunition.
void weapon_shoot(World *world, Shooter shooter, float degrees);

// Sends an enemy's bullet back the way it came, as the player's own.
void weapon_return_bullet(World *world, int player_index, int enemy_bullet);
