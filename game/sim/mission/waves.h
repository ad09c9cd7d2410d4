// Spawns the level's objects, at the start or with their wave.
#pragma once

#include "sim/world.h"

// False for an object that this difficulty leaves out.
bool object_is_in_play(const World *world, const LevelObject *object);

// Also places every object that is in no wave.
void waves_create(World *world);
void waves_free(World *world);

// Works out which waves can ever come, and counts those with enemies. `reachable` says of each
// level object whether a ship can get to it.
void waves_survey(World *world, const bool *reachable);

// The level's objects that are in a wave and in play.
typedef LIST(int) ObjectIndices;
const ObjectIndices *wave_objects(const World *world);

// True in a level like Survival, whose waves grow and pay for ever.
bool waves_are_endless(const World *world);

// True when some trigger can spawn the wave, and none has yet.
bool wave_is_awaited(const World *world, int name);

// A wave that its trigger has `repeated` is a stream of enemies, and is not announced as a new
// wave, except in a level like Survival.
void wave_start(World *world, int name, bool repeated);

// Spawns the objects that are due. One that has no slot or no room waits.
void waves_update(World *world);

// True while copies of the object are still to spawn, or its wave can still start.
bool object_is_to_come(const World *world, int object);
