// Bringing the level's objects into the world: at the start, or with the wave that they wait for.
#pragma once

#include "sim/world.h"

// False for an object that this difficulty leaves out.
bool object_is_in_play(const World *world, const LevelObject *object);

// Places all that waits for no wave.
void waves_place_level(World *world);

void wave_start(World *world, int name);

// Brings what is due. What finds its list full waits for room.
void waves_update(World *world);

// True until the object's wave has brought all of it. A wave that was stopped never will.
bool object_is_to_come(const World *world, int object);
