// Brings one copy of a level object into the world.
#pragma once

#include "level/capacity.h"
#include "sim/world.h"

// `index` is that of the object. As the level starts, when the lists have room for all. It goes
// exactly where the level puts it.
void arrival_at_start(World *world, int index);

typedef struct {
    Priority priority;
    bool awaited; // the goal or a trigger may be waiting for it
    bool pays;
} ArrivalTerms;

// Tries to spawn the next waiting copy of a wave's object, and updates its SpawnState. False when
// it must wait for a slot or for a later tick, and so keeps its place in the line.
bool arrival_in_wave(World *world, int index, ArrivalTerms terms);
