// Winning and losing.
#pragma once

#include "sim/world.h"

void goal_init(World *world);
void goal_update(World *world);

// Only the first decision counts.
void goal_win(World *world);
void goal_lose(World *world, Loss loss);
