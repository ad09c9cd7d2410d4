// An enemy that a slam kills in mid flight does not vanish. It flies on as a hulk, which bowls over
// others and bursts on the first thing that stops it. Only then does the kill count. That is what
// carries a chain through a crowd and on to the walls.
#pragma once

#include "sim/world.h"

// For a shoved enemy whose health has just reached 0.
void hulk_begin(World *world, Enemy *enemy);

// Kills it if it is a hulk, and otherwise does nothing.
void hulk_burst(World *world, Enemy *enemy);

// For a hulk that has hit a wall at this speed. It bursts, unless its ship's hulks bounce.
void hulk_meets_wall(World *world, Enemy *enemy, Vec2 normal, float speed);

// Turns it toward an enemy, if it is a hulk and its ship's hulks home.
void hulk_steer(const World *world, Enemy *enemy);
