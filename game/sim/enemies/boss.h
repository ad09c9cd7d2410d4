// What all bosses share: an entrance, a pause between phases and a death sequence.
#pragma once

#include "sim/world.h"

enum { BOSS_ENTRANCE_TICKS = 150, BOSS_DEATH_TICKS = 150 };

// Each tick of ENEMY_ENTERING and of ENEMY_DYING.
void boss_update_entrance(World *world, Enemy *boss);
void boss_update_death(World *world, Enemy *boss);

// Call after the boss has lost health. Starts its next phase or its death when that is due.
void boss_after_damage(World *world, Enemy *boss);

// Ends every enemy bullet, beam and shell.
void boss_clear_attacks(World *world);
