// What all bosses share: an entrance, three phases and their throes. Their attacks are behaviours.
#pragma once

#include "sim/world.h"

enum { BOSS_PHASES = 3, BOSS_ENTRANCE_TICKS = 150, BOSS_THROES_TICKS = 150 };

// Each tick of ENEMY_ENTERING and of ENEMY_DYING.
void boss_enter(World *world, Enemy *boss);
void boss_die(World *world, Enemy *boss);

// After it has lost health: starts the next phase or its throes when they are due.
void boss_hurt(World *world, Enemy *boss);
