// Winning and losing.
#pragma once

#include "sim/world.h"

void goal_init(World *world);
void goal_update(World *world);

// True for a level object whose wave has yet to bring an enemy that the goal asks for.
bool goal_awaits(const World *world, int object);

// Only the first decision counts.
void goal_win(World *world);
void goal_lose(World *world, Loss loss);
