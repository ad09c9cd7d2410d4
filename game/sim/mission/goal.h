// Tracks what the level's goal still asks for, opens the exits, and decides the outcome.
#pragma once

#include "sim/world.h"

void goal_init(World *world);
void goal_update(World *world);

// True for a level object that has yet to spawn an enemy that the goal asks for.
bool goal_awaits(const World *world, int object);
